#include "apps/zedcade/opening.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "hosts/files/files.h"
#include "notation/fen.h"
#include "shell/record/rulebook.h"

#define GAME_BIT(game) (1U << (game))
#define BOARD_GAMES    (GAME_BIT(GAME_SARGON) | GAME_BIT(GAME_TICTACTOE) | GAME_BIT(GAME_CUBE))

// The options that answer a game's questions, and the games that ask them.
static const struct {
    int option;
    unsigned games;
} answers[] = {{OPTION_LEVEL, BOARD_GAMES},
               {OPTION_FIRST, BOARD_GAMES},
               {OPTION_FEN, GAME_BIT(GAME_SARGON)},
               {OPTION_STYLE, GAME_BIT(GAME_SARGON)},
               {OPTION_PLAYERS, GAME_BIT(GAME_TICTACTOE)},
               {OPTION_POINTS, GAME_BIT(GAME_TICTACTOE)}};

enum { ANSWER_COUNT = sizeof answers / sizeof *answers };

static const char *name_of(int option)
{
    return zedcade_program.options[option].name;
}

bool opening_has_answers(const Arguments *arguments)
{
    for (int i = 0; i < ANSWER_COUNT; i++) {
        if (option_given(arguments, answers[i].option))
            return true;
    }
    return false;
}

static Status check_answers(const Arguments *arguments, GameId game)
{
    for (int i = 0; i < ANSWER_COUNT; i++) {
        if (option_given(arguments, answers[i].option) && !(answers[i].games & GAME_BIT(game)))
            return command_line_mistake(&zedcade_program, "--%s does not apply to %s",
                                        name_of(answers[i].option), game_name(game));
    }
    return option_check_level(arguments, game);
}

static void take(uint8_t *member, const Arguments *arguments, int option)
{
    *member = (uint8_t)arguments_number(arguments, option, *member);
}

static Status apply_answers(Record *record, const Arguments *arguments)
{
    Status status = check_answers(arguments, record->game);
    if (status != STATUS_OK)
        return status;
    // These would change what the moves already made have meant.
    static const int fixed_by_moves[] = {OPTION_PLAYERS, OPTION_POINTS, OPTION_FIRST};
    for (int i = 0; i < 3 && record->played > 0 && record->game != GAME_SARGON; i++) {
        if (option_given(arguments, fixed_by_moves[i]))
            return command_line_mistake(&zedcade_program,
                                        "--%s cannot change a game that has begun",
                                        name_of(fixed_by_moves[i]));
    }
    take(&record->options.level, arguments, OPTION_LEVEL);
    take(&record->options.improved, arguments, OPTION_STYLE);
    take(&record->options.players, arguments, OPTION_PLAYERS);
    take(&record->options.points, arguments, OPTION_POINTS);
    if (option_given(arguments, OPTION_FIRST)) {
        bool human = arguments->options[OPTION_FIRST].number == FIRST_HUMAN;
        record_give_move_to(record, human ? TURN_PLAYER : TURN_COMPUTER);
    }
    return STATUS_OK;
}

static uint16_t fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint16_t)(now.tv_nsec / 1000 ^ now.tv_sec ^ getpid());
}

Status opening_deal(Record *record, GameId game, const GameOptions *base,
                    const Arguments *arguments)
{
    bool seeded = option_given(arguments, OPTION_SEED);
    record_start(record, game, base, seeded ? option_seed(arguments) : fresh_seed());
    return apply_answers(record, arguments);
}

Status opening_load(Record *record, const char *path, const Arguments *arguments, Keeper *keeper)
{
    char *bytes;
    size_t size;
    int cause = files_read(path, RECORD_FILE_LIMIT, &bytes, &size);
    if (cause == EFBIG)
        complain("%s: it is larger than %d MB, the limit for a file of games", path,
                 RECORD_FILE_LIMIT >> 20);
    else if (cause)
        complain("%s: %s", path, strerror(cause));
    if (cause)
        return STATUS_FAILED;

    ReadError error;
    int number = (int)arguments_number(arguments, OPTION_GAME, 1);
    bool read = record_read(record, bytes, size, number, &keeper->workspace, &error);
    free(bytes);
    if (!read)
        complain("%s: %s", path, error.message);
    return read ? STATUS_OK : STATUS_FAILED;
}

static Status start_from_fen(Record *record, const Arguments *arguments)
{
    Position position;
    const char *fault = fen_read(arguments->options[OPTION_FEN].text, &position);
    if (fault) {
        complain("--fen: %s", fault);
        return STATUS_FAILED;
    }
    GameOptions options;
    game_options_default(&options, GAME_SARGON);
    Status status = opening_deal(record, GAME_SARGON, &options, arguments);
    record_set_position(record, &position);
    record_give_move_to(record, TURN_PLAYER);
    return status;
}

static Status resume(Record *record, GameId game, Keeper *keeper)
{
    if (keeper_resume(keeper, game, record))
        return STATUS_OK;

    complain("there is no unfinished game of %s", game_name(game));
    return STATUS_FAILED;
}

// The game that was played last, or else any that can be resumed.
static GameId game_to_resume(Keeper *keeper)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        GameId game = (GameId)((keeper->settings.last_game + i) % GAME_COUNT);
        if (keeper_saved_game(keeper, game))
            return game;
    }
    return keeper->settings.last_game;
}

static Status check_sources(const Arguments *arguments)
{
    bool loads = option_given(arguments, OPTION_LOAD);
    if (loads + option_given(arguments, OPTION_FEN) + option_given(arguments, OPTION_RESUME) > 1)
        return command_line_mistake(&zedcade_program, "choose one of --load, --fen and --resume");
    if (option_given(arguments, OPTION_GAME) && !loads)
        return command_line_mistake(&zedcade_program, "--game needs --load FILE");
    return STATUS_OK;
}

// The one game that the options given could be for, if there is just one.
static bool implied_game(const Arguments *arguments, GameId *game)
{
    for (int i = 0; i < ANSWER_COUNT; i++) {
        for (*game = 0; option_given(arguments, answers[i].option) && *game < GAME_COUNT; ++*game) {
            if (answers[i].games == GAME_BIT(*game))
                return true;
        }
    }
    return false;
}

Status opening_find(Opening *opening, const Arguments *arguments, Keeper *keeper)
{
    Record *record = &opening->record;
    const char *path = arguments->options[OPTION_LOAD].text;
    GameId game = (GameId)arguments->operands[0].number;
    bool named = arguments->operands[0].text || implied_game(arguments, &game);
    Status status = check_sources(arguments);
    if (status == STATUS_OK && named)
        status = check_answers(arguments, game);
    if (status != STATUS_OK)
        return status;

    opening->kind = OPENING_LOADED;
    if (path) {
        status = opening_load(record, path, arguments, keeper);
        if (status == STATUS_OK && named && record->game != game) {
            complain("%s: it holds a game of %s, not of %s", path, game_name(record->game),
                     game_name(game));
            return STATUS_FAILED;
        }
    } else if (option_given(arguments, OPTION_FEN)) {
        status = start_from_fen(record, arguments);
    } else if (option_given(arguments, OPTION_RESUME)) {
        opening->kind = OPENING_RESUMED;
        status = resume(record, named ? game : game_to_resume(keeper), keeper);
    } else {
        opening->kind = named ? OPENING_NEW_GAME : OPENING_NO_GAME;
        record_start_default(record, named ? game : GAME_SARGON);
        return STATUS_OK;
    }
    return status == STATUS_OK ? apply_answers(record, arguments) : status;
}
