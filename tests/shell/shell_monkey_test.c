// A seeded monkey at the controls. Every frame must keep its promises, every record that is stored
// must load, which checks each move against the rules, and games must get to their end: each
// round begins with one that the monkey plays in earnest.
#include <stdio.h>
#include <string.h>

#include "shell/games/cube/options.h"
#include "shell/hands.h"
#include "shell/session/action_row.h"
#include "support/chance.h"

#define WAITS_BEFORE_MOVE_NOW 3 // waits, before the monkey tells a search to move now

enum { ROUND = 3000, MOST_IN_EARNEST = 5000, MOST_AT_CHESS = 300 }; // inputs

static struct {
    uint64_t random;
    const GameType *game;
    long inputs_left, frames, games_over, records_checked, studies_checked;
    long frames_of_study, puzzles_checked;
    uint32_t now;
    unsigned features;
    Surface surface;
    bool has_today, studies;
    int waits_on_search, looks_at_clock; // the second since the last real wait
    const Frame *frame;
    char saved[1 << 14], place[1 << 16];
    bool reloading;
    long round_ends, games_over_before, inputs_in_earnest;
} monkey;

static uint32_t below(uint32_t limit)
{
    return (uint32_t)draw_below(&monkey.random, (int)limit);
}

static Input key(uint32_t code)
{
    return (Input){.kind = INPUT_KEY, .code = (uint16_t)code};
}

static Input any_of(const Choices *choices)
{
    const Action action = choices->items[below(choices->count)].action;
    return (Input){.kind = below(8) ? INPUT_CHOICE : INPUT_HOVER, .code = action};
}

// Here it likes the board, and on it the squares that a piece may go to.
static Input pointer_on_drawing(const Frame *frame)
{
    const Drawing *drawing = frame->drawing;
    const HitArea *area = &drawing->areas[below((uint32_t)drawing->area_count)];
    for (int i = 0; i < frame->cells.count; i++)
        if (strstr(frame->cells.places[i].name, "can be moved to") && below(2))
            return (Input){.kind = INPUT_CHOICE,
                           .code = ACTION_WITH(ACTION_CELL, frame->cells.places[i].cell)};
    return (Input){.kind = below(4)   ? INPUT_CLICK
                           : below(4) ? INPUT_POINT
                                      : INPUT_SCROLL,
                   .released = below(2),
                   .repeated = below(8) == 0,
                   .finger = below(2),
                   .at = vector_blend((Vector){0}, bounds_centre(area->bounds), drawing->zoom),
                   .distance = (double)below(600) - 300};
}

// It likes the squares that a piece may go to, and so gets through games of chess.
static Input pointer(const Frame *frame)
{
    if (frame->drawing && frame->drawing->area_count > 0 && frame->screen.kind == SCREEN_TODAY)
        return pointer_on_drawing(frame);
    const bool spectrum = frame->screen.kind == SCREEN_SPECTRUM;
    Input input = {.kind = below(8) ? INPUT_CLICK : INPUT_POINT,
                   .released = below(8) == 0,
                   .column = (uint8_t)below(spectrum ? 24 : 80),
                   .row = (uint8_t)below(spectrum ? 24 : 33),
                   .half = (int8_t)((int)below(3) - 1)};
    for (int i = 0; i < frame->mark_count; i++) {
        if (frame->marks[i].kind == MARK_TARGET && below(2)) {
            input.column = frame->marks[i].area.column;
            input.row = frame->marks[i].area.row;
        }
    }
    return input;
}

static Input rare_input(void)
{
    switch (below(8)) {
    case 0:
        monkey.features = below(2 * HOST_MUST_BE_ASKED);
        monkey.features &=
            ~(!monkey.has_today || (monkey.features & HOST_CELLS) ? HOST_SHAPES : 0U);
        monkey.surface = monkey.features & HOST_CELLS
                             ? surface_for(TERMINAL, 80 + below(21), 21 + below(7))
                             : surface_for(WINDOW, 200 + below(1500), 200 + below(1000));
        return (Input){.kind = INPUT_RESIZE};
    case 1:
        return (Input){.kind = INPUT_FOCUS_LOST};
    case 2:
        return (Input){.kind = INPUT_CHOICE,
                       .code =
                           ACTION_WITH(below(ACTION_UNNAMED + 150), below(4)   ? 0
                                                                    : below(2) ? below(256)
                                                                               : below(1 << 24))};
    case 3:
        return (Input){.kind = INPUT_PAD, .code = (uint16_t)below(PAD_BACK + 3)};
    case 4:
        return key(below(16) ? below(KEY_F(12) + 4) : KEY_CONTROL_R);
    case 5:
        return (Input){
            .kind = (InputKind[]){INPUT_OPEN, INPUT_PASTE, INPUT_FIELD, INPUT_REFRESH}[below(4)],
            .text = monkey.saved,
            .length = strlen(monkey.saved)};
    case 6:
        monkey.reloading = true;
        return (Input){.kind = INPUT_FOCUS_LOST};
    default:
        return monkey.frame->bar.count > 0 ? any_of(&monkey.frame->bar) : key(KEY_TAB);
    }
}

static bool is_study(const Frame *frame)
{
    return strcmp(frame->bar.items[0].label, "Review") == 0;
}

static Input next_input(void)
{
    static const char likely[] = "abcdefgh123456789-ynw0K, \r\b\x80\x81\x82\x83";
    const Frame *frame = monkey.frame;
    const uint32_t dice = below(100);
    monkey.waits_on_search = frame->thinking && !is_study(frame) ? monkey.waits_on_search + 1 : 0;
    if (frame->game != CARD_OF(monkey.game) && dice < 20)
        return (Input){.kind = INPUT_CHOICE,
                       .code = ACTION_WITH(ACTION_ENTER_GAME, CARD_OF(monkey.game))};
    if (monkey.studies && frame->panel.kind == PANEL_NONE && dice >= 96)
        return dice < 99 && frame->bar.count > 0 ? any_of(&frame->bar)
                                                 : key(KEY_CONTROL((uint32_t) "EAW"[below(3)]));
    if (monkey.studies && frame->panel.choices.items[0].word_count > 0 && dice >= 20)
        return any_of(&frame->panel.choices);
    if (frame->panel.choices.items[0].word_count > 0 && dice < 50)
        return key(KEY_ENTER); // the dialog that starts a game
    if (frame->panel.kind != PANEL_NONE && dice < 70)
        return dice < 60 ? key(KEY_ESCAPE) : any_of(&frame->panel.choices);
    if (monkey.waits_on_search > WAITS_BEFORE_MOVE_NOW && frame->game == CARD_OF(GAME_SARGON) &&
        dice < 90)
        return key(KEY_F(6));
    if (dice < 2)
        return rare_input();
    if (dice < 12 && frame->answers.count > 0)
        return any_of(&frame->answers);
    if (dice < 50)
        return pointer(frame);
    Input input = dice < 60 ? (Input){.kind = INPUT_PAD, .code = (uint16_t)below(PAD_B + 1)}
                            : key((uint8_t)likely[below(sizeof likely - 1)]);
    input.released = below(5) == 0;
    return input;
}

// A place for the piece in hand if there is one, and else a piece or an empty cell.
static Input earnest_input(void)
{
    const Frame *frame = monkey.frame;
    const int count = frame->cells.count, first = count > 0 ? (int)below((uint32_t)count) : 0;
    if (++monkey.inputs_in_earnest > MOST_IN_EARNEST)
        fail_msg("the game does not end; the status is '%s'", frame->status);
    if (frame->answers.count > 0)
        return any_of(&frame->answers);
    if (monkey.game == GAME_SARGON && monkey.inputs_in_earnest > MOST_AT_CHESS)
        return key(KEY_CONTROL_R);
    for (int i = 0; i < 2 * count; i++) {
        const int place = (first + i) % count;
        const char *name = frame->cells.places[place].name;
        if (i < count ? strstr(name, "can be moved to") != NULL
                      : strstr(name, monkey.game == GAME_SARGON ? "white" : "empty") != NULL)
            return (Input){.kind = INPUT_CHOICE,
                           .code = ACTION_WITH(ACTION_CELL, frame->cells.places[place].cell)};
    }
    return key(' ');
}

static Input take_input(void)
{
    if (monkey.games_over == monkey.games_over_before)
        return earnest_input();
    if (monkey.reloading || monkey.inputs_left == monkey.round_ends)
        return (Input){.kind = INPUT_QUIT};
    monkey.inputs_left--;
    return next_input();
}

static bool wait_for_input(void *context, uint32_t milliseconds, Input *input)
{
    (void)context;
    monkey.looks_at_clock = milliseconds > 0 ? 0 : monkey.looks_at_clock;
    if (milliseconds != HOST_FOREVER && milliseconds > 0 && below(4) != 0) {
        monkey.now += milliseconds;
        return false;
    }
    *input = take_input();
    return true;
}

// In a search every look at the clock finds that it is time to take input. A frame may not
// tell of one, but so many looks do.
static uint32_t read_clock(void *context)
{
    (void)context;
    const bool searches = ++monkey.looks_at_clock > 50 || (monkey.frame && monkey.frame->thinking);
    return monkey.now += searches ? 20 : 0;
}

static unsigned features(void *context)
{
    (void)context;
    return monkey.features;
}

static void describe_surface(void *context, Surface *surface)
{
    (void)context;
    *surface = monkey.surface;
}

static void present(void *context, const Frame *frame)
{
    (void)context;
    check_frame(frame);
    if (strstr(frame->panel.text, "damaged"))
        fail_msg("%s", frame->panel.text);
    monkey.frame = frame;
    monkey.frames++;
    monkey.frames_of_study += is_study(frame) && frame->game == CARD_OF(monkey.game);
}

static void save_file(void *context, const char *name, const char *text, Receipt *receipt)
{
    (void)context;
    (void)receipt;
    if (!strstr(name, "backup"))
        record_of(text);
    snprintf(monkey.saved, sizeof monkey.saved, "%s", text);
}

static void keep_place(void *context, const char *text)
{
    (void)context;
    snprintf(monkey.place, sizeof monkey.place, "%s", text);
}

static StorageStatus write_checked(void *context, const char *name, const char *text, size_t size,
                                   Stamp *stamp)
{
    if (strncmp(name, ENTRIES_FOLDER, strlen(ENTRIES_FOLDER)) == 0) {
        const Record *record = record_of(text);
        assert_string_equal(entries_name(record->type, record->facts.id).text, name);
        monkey.records_checked += record->type == monkey.game;
        monkey.puzzles_checked += record_is_puzzle(record);
        monkey.studies_checked += record->study[0] != '\0';
        monkey.games_over += record->type == monkey.game && record->facts.result != RESULT_NONE;
    }
    return memory_storage.write(context, name, text, size, stamp);
}

// With studies, the cube's rounds are also a puzzle and a game for two.
static const Record *begin_round(Look look)
{
    static Record record;
    const long round = monkey.inputs_left / ROUND;
    record_start(&record, monkey.game, NULL, (uint16_t)below(UINT16_MAX));
    if (monkey.studies && monkey.game == GAME_CUBE && round % 3 > 0)
        record.options.values[round % 3 == 1 ? CUBE_PUZZLE : CUBE_PLAYERS] = 2;
    monkey.round_ends = (monkey.inputs_left - 1) / ROUND * ROUND;
    monkey.games_over_before = monkey.games_over;
    monkey.inputs_in_earnest = 0;
    monkey.features = look ? WINDOW : DESKTOP;
    monkey.surface = surface_for(WINDOW, 800, 600);
    return &record;
}

static void let_loose_in(const GameType *game, Look look, bool studies)
{
    const Host host = {.surface = look ? describe_surface : NULL,
                       .features = features,
                       .present = present,
                       .wait = wait_for_input,
                       .milliseconds = read_clock,
                       .save_file = save_file,
                       .keep_place = keep_place};
    Storage storage = memory_storage;
    storage.write = write_checked;
    void *memory = calloc(1, registry_engine_size(&all_games));
    memset(&monkey, 0, sizeof monkey);
    monkey.random = (uint64_t)CARD_OF(game);
    monkey.game = game;
    monkey.now = UINT32_MAX - 100000; // so that the clock wraps
    monkey.has_today = look;
    monkey.studies = studies;
    monkey.inputs_left = monkey.round_ends = FULL_RUN ? 1000000 : 12000;

    while (monkey.inputs_left > 0) {
        archive_open(&archive, &all_games, &storage, &test_services);
        const Record *record = monkey.inputs_left == monkey.round_ends ? begin_round(look) : NULL;
        const LaunchKind kind = record             ? LAUNCH_RECORD
                                : monkey.reloading ? LAUNCH_PLACE
                                                   : LAUNCH_GAME;
        monkey.reloading = false;
        modern_play(&host, &(Launch){kind, game, .record = record, .archive = &archive,
                                     .engine_memory = memory, .text = monkey.place,
                                     .length = strlen(monkey.place), .look = look});
    }
    free(memory);
    print_message("%ld frames, %ld records, %ld games over\n", monkey.frames,
                  monkey.records_checked, monkey.games_over);
    assert_true(monkey.records_checked > 10);
    assert_true(monkey.games_over >= 4); // one for each round
}

static void let_loose(const GameType *game)
{
    let_loose_in(game, LOOK_UNSET, false);
    storage_empty();
    let_loose_in(game, LOOK_TODAY, false);
}

TEST(sargon)
{
    let_loose(GAME_SARGON);
}

TEST(tictactoe)
{
    let_loose(GAME_TICTACTOE);
}

TEST(cube)
{
    let_loose(GAME_CUBE);
}

TEST(invaders)
{
    let_loose(GAME_INVADERS);
}

TEST(sargon_with_every_kind_of_game_and_study)
{
    let_loose_in(GAME_SARGON, LOOK_TODAY, true);
    assert_true(monkey.studies_checked > 10);
}

TEST(the_solved_games_with_every_kind_of_game_and_study)
{
    const GameType *games[] = {GAME_TICTACTOE, GAME_CUBE};
    for (int i = 0; i < 2; i++) {
        storage_empty();
        let_loose_in(games[i], LOOK_TODAY, true);
        assert_true(monkey.frames_of_study > 100);
    }
    assert_true(monkey.puzzles_checked > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(sargon),
        PLAYED(tictactoe),
        PLAYED(cube),
        PLAYED(invaders),
        PLAYED(sargon_with_every_kind_of_game_and_study),
        PLAYED(the_solved_games_with_every_kind_of_game_and_study),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
