// Playing and replaying, on whichever host was chosen.
#include <stdlib.h>

#include "apps/zedcade/hosts.h"
#include "apps/zedcade/opening.h"
#include "apps/zedcade/stdio_host.h"
#include "hosts/files/files.h"
#include "hosts/modern/modern.h"
#include "hosts/snapshot/snapshot.h"
#include "shell/record/opponent.h"

typedef struct {
    const Arguments *arguments;
    Files files;
    Keeper keeper;
    Opening opening;
    Lines lines;
    void *engine_memory;
} Run;

static void turn_on(uint8_t *setting, const Arguments *arguments, int option)
{
    *setting |= option_given(arguments, option);
}

// The flags hold for this run only.
static void apply_flags(Keeper *keeper, const Arguments *arguments)
{
    Settings *settings = &keeper->settings;
    turn_on(&settings->inverse, arguments, OPTION_INVERSE);
    turn_on(&settings->turn_board, arguments, OPTION_TURN_BOARD);
    turn_on(&settings->one_shape, arguments, OPTION_ONE_SHAPE);
    turn_on(&settings->mute, arguments, OPTION_MUTE);
    turn_on(&settings->fullscreen, arguments, OPTION_FULLSCREEN);
    settings->glyphs = (uint8_t)arguments_number(arguments, OPTION_GLYPHS, settings->glyphs);
    if (option_given(arguments, OPTION_NO_WAVES))
        settings->games[GAME_INVADERS].waves = false;
    keeper_override_settings(keeper);
}

// By text a game depends on the command line alone, so that a script plays alike for everyone.
static Status deal_for_text(Run *run, GameId game)
{
    GameOptions options;
    game_options_default(&options, game);
    if (game == GAME_TICTACTOE && !option_given(run->arguments, OPTION_POINTS))
        options.points = options.draws = 1;
    return opening_deal(&run->opening.record, game, &options, run->arguments);
}

static Status play_by_text(Run *run)
{
    TextHost host = stdio_host(&run->lines, &run->keeper, run->engine_memory);
    OpeningKind kind = run->opening.kind;
    GameId game = run->opening.record.game;
    if (kind == OPENING_NO_GAME && !text_choose_game(&host, &game))
        return run->lines.status;
    Status status = kind <= OPENING_NEW_GAME ? deal_for_text(run, game) : STATUS_OK;
    if (status != STATUS_OK)
        return status;
    text_play(&host, &run->opening.record);
    return run->lines.status;
}

static Launch launch_of(Run *run, LaunchKind kind)
{
    return (Launch){.kind = kind,
                    .game = run->opening.record.game,
                    .record = &run->opening.record,
                    .seeded = option_given(run->arguments, OPTION_SEED),
                    .seed = option_seed(run->arguments),
                    .keeper = &run->keeper,
                    .engine_memory = run->engine_memory};
}

// With its questions answered by options, a game keeps only the players' names and habits from last
// time.
static Status deal_for_screen(Run *run, GameId game)
{
    GameOptions options = run->keeper.settings.games[game];
    options.computer_first = options.improved = false;
    options.players = 1;
    return opening_deal(&run->opening.record, game, &options, run->arguments);
}

static Status play_on_screen(Run *run, const Host *host)
{
    OpeningKind opening = run->opening.kind;
    LaunchKind kind = opening == OPENING_NO_GAME ? LAUNCH_LAUNCHER : LAUNCH_RECORD;
    Status status = STATUS_OK;
    if (opening == OPENING_NEW_GAME && opening_has_answers(run->arguments))
        status = deal_for_screen(run, run->opening.record.game);
    else if (opening == OPENING_NEW_GAME)
        kind = LAUNCH_GAME;
    Launch launch = launch_of(run, kind);
    if (status == STATUS_OK)
        modern_play(host, &launch);
    return status;
}

static Status play(Run *run)
{
    const Arguments *arguments = run->arguments;
    Status status = opening_find(&run->opening, arguments, &run->keeper);
    if (status != STATUS_OK)
        return status;
    if (run->opening.kind == OPENING_NO_GAME && opening_has_answers(arguments))
        return command_line_mistake(&zedcade_program,
                                    "--level and --first need a game: sargon, tictactoe or cube");

    ChosenHost host;
    bool needs_screen = run->opening.record.game == GAME_INVADERS;
    status = host_open(&host, arguments, &run->keeper.settings, needs_screen);
    if (status != STATUS_OK)
        return status;
    status = host.kind == HOST_KIND_TEXT ? play_by_text(run) : play_on_screen(run, &host.screen);
    host_close(&host, &run->keeper);
    return status;
}

static Status write_screenshot(Run *run, const char *path)
{
    char why[FILES_PATH_SIZE];
    Launch launch = launch_of(run, LAUNCH_REPLAY);
    if (snapshot_write_png(path, modern_last_frame(&launch), why, sizeof why))
        return STATUS_OK;
    complain("cannot write %s: %s", path, why);
    return STATUS_FAILED;
}

static Status replay(Run *run)
{
    const Arguments *arguments = run->arguments;
    Record *record = &run->opening.record;
    Status status = opening_load(record, arguments->operands[0].text, arguments, &run->keeper);
    if (status != STATUS_OK)
        return status;
    if (option_given(arguments, OPTION_SCREENSHOT))
        return write_screenshot(run, arguments->options[OPTION_SCREENSHOT].text);

    ChosenHost host;
    status = host_open(&host, arguments, &run->keeper.settings, false);
    if (status != STATUS_OK)
        return status;
    if (host.kind == HOST_KIND_TEXT) {
        TextHost text = stdio_host(&run->lines, &run->keeper, run->engine_memory);
        text_replay(&text, record);
    } else {
        Launch launch = launch_of(run, LAUNCH_REPLAY);
        modern_play(&host.screen, &launch);
    }
    host_close(&host, &run->keeper);
    return STATUS_OK;
}

static Status run_with(const Arguments *arguments, Status (*command)(Run *run))
{
    Status status = host_check_options(arguments);
    if (status != STATUS_OK)
        return status;
    Run *run = calloc(1, sizeof *run);
    void *engine_memory = calloc(1, opponent_size());
    if (run && engine_memory) {
        run->arguments = arguments;
        run->engine_memory = engine_memory;
        files_open(&run->files);
        // A screenshot depends on the command line alone.
        bool stores = !option_given(arguments, OPTION_SCREENSHOT);
        keeper_open(&run->keeper, stores ? &run->files.storage : NULL);
        apply_flags(&run->keeper, arguments);
        status = command(run);
        for (const char *notice; (notice = keeper_notice(&run->keeper));)
            complain("%s", notice);
    } else {
        complain("out of memory");
        status = STATUS_FAILED;
    }
    free(engine_memory);
    free(run);
    return status;
}

Status run_play(const Arguments *arguments)
{
    return run_with(arguments, play);
}

Status run_replay(const Arguments *arguments)
{
    return run_with(arguments, replay);
}
