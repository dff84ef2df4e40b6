// The board games on a CP/M terminal, against their cell views on the native headless host.
#include <string.h>

#include "games/cube/flow.h"
#include "games/sargon/compact.h"
#include "games/sargon/flow.h"
#include "games/tictactoe/flow.h"
#include "games/tictactoe/layout.h"
#include "hosts/headless/headless.h"
#include "machine/cells.h"
#include "support/test.h"
#include "z80/chess_player.h"
#include "z80/cpm_terminal.h"

enum { MOST_STEPS = 40, ANSI_GREEN = 2, ANSI_YELLOW = 3, ANSI_WHITE = 7 };

static ChessGame chess;
static Tictactoe match;
static Cube cube;

// ---- In step with the native host ----

static struct {
    void (*player)(void);
    const char *script;
    bool has_colour, steers;
    int waits, games;
} both;

static int margin(void)
{
    return (80 - cell_screen.columns) / 2;
}

static bool is_pointer(int row, int column)
{
    VTermScreenCell cell = terminal_cell(row, column);
    return (cell.chars[0] == '>' || cell.chars[0] == '<') && both.steers;
}

static void compare_cell(int row, int column)
{
    int at = CELLS_AT(&cell_screen, row, column);
    uint8_t code = cell_screen.codes[at];
    CellStyle style = cell_screen.styles[at];
    VTermScreenCell cell = terminal_cell(row, margin() + column);
    char wanted = code == SHAPE_SHADE && both.has_colour ? ' ' : cells_ascii(code);
    int paper = CELL_PAPER(style);
    bool has_paper = paper != CELL_BLACK && paper != cell_screen.border &&
                     (both.has_colour || !(style & CELL_TINTED));
    bool shows_paper = both.has_colour ? VTERM_COLOR_IS_INDEXED(&cell.bg) && cell.bg.indexed.idx
                                       : cell.attrs.reverse;
    if (cell.chars[0] != (uint8_t)wanted || shows_paper != (has_paper || style & CELL_FLASH))
        fail_msg("at wait %d, row %d, column %d is not '%c' in the style %04X:\n%s", both.waits,
                 row, column, wanted, style, terminal_text());
}

static void take_turn(void *context)
{
    (void)context;
    assert_int_equal(cpm_state, CPM_STOPPED);
    both.waits++;
    for (int row = 0; row < cell_screen.rows && row < BAR_ROW; row++) {
        for (int column = 0; column < cell_screen.columns; column++) {
            // Steering takes time, which the native timer does not see.
            bool is_timer = both.steers && row == TICTACTOE_TIMER_ROW && margin() != 0 &&
                            (column < 4 || column > 58);
            if (!is_timer && !is_pointer(row, margin() + column))
                compare_cell(row, column);
        }
    }
    both.player();
    headless.entropy = cpm->watched_result;
}

static void begin(const char *game, const char *arguments, void (*player)(void), const char *script)
{
    memset(&both, 0, sizeof both);
    both.player = player;
    both.script = script;
    both.has_colour = strstr(arguments, "COLOUR") != NULL;
    terminal_start(game, arguments, 9600);
    headless_reset();
    headless.on_wait = take_turn;
}

static void end(void)
{
    assert_int_equal(cpm_state, CPM_LEFT);
    assert_string_equal(cpm->output + cpm->output_length - 6, "\x1B[?25h");
    print_message("%d screens the same; stack %ld of %ld bytes\n", both.waits,
                  cpm->cpu.deepest_stack, cpm->cpu.program->stack_reserve);
}

static void type(char key)
{
    headless_send((Event)key);
    terminal_press((char[]){key, '\0'});
}

static bool follow_script(void)
{
    if (!*both.script)
        return false;
    type(*both.script++);
    return true;
}

// ---- Steering by what the terminal shows ----

static VTermPos find_cursor(void)
{
    for (VTermPos at = {0, 0}; at.row <= BAR_ROW; at.row++) {
        for (at.col = 0; at.col < 80; at.col++) {
            VTermScreenCell cell = terminal_cell(at.row, at.col);
            if (cell.attrs.reverse && (at.row == BAR_ROW || cell.chars[0] == '>'))
                return at;
        }
    }
    return (VTermPos){-1, -1};
}

// Both forms of the arrows' sequences, in turn.
static void press_arrow(char letter)
{
    static bool other_form;
    other_form = !other_form;
    terminal_press((char[]){'\x1B', other_form ? 'O' : '[', letter, '\0'});
}

static void choose_at(int row, int column, Event event)
{
    both.steers = true;
    for (int steps = 0;; steps++) {
        VTermPos at = find_cursor();
        if (at.row == row && at.col == column)
            break;
        if (steps == MOST_STEPS)
            fail_msg("no way to row %d, column %d:\n%s", row, column, terminal_text());
        press_arrow(at.row > row ? 'A' : at.row < row ? 'B' : at.col < column ? 'C' : 'D');
    }
    headless_send(event);
    terminal_press("\r");
}

static void choose_area(const ScreenArea *area, Event event)
{
    choose_at(area->row + area->height / 2, margin() + area->column, event);
}

static void choose_label(const char *label, Event event)
{
    const char *bar = terminal_row(BAR_ROW);
    assert_contains(bar, label);
    choose_at(BAR_ROW, (int)(strstr(bar, label) - bar), event);
}

// ---- SARGON ----

static void type_chess(void)
{
    if (!*both.script)
        both.script = chess_player_keys(&chess);
    follow_script();
}

static void steer_chess(void)
{
    static const char *const labels[] = {
        [CHESS_ASK_GAME] = "Yes",     [CHESS_ASK_ANOTHER] = "No",      [CHESS_ASK_ANALYSIS] = "No",
        [CHESS_ASK_COLOUR] = "Black", [CHESS_ASK_PROMOTION] = "Queen", [CHESS_ASK_DEPTH] = "1",
        [CHESS_ASK_ANY_KEY] = "Go on"};
    const char *label = labels[chess.dialogue.asking];
    if (label) {
        choose_label(label, (Event)(label[0] | 0x20));
        return;
    }
    ScreenArea area;
    Move move = chess_book_entry(chess_player_keys(&chess));
    uint8_t square = chess.dialogue.selected == NO_SQUARE ? MOVE_FROM(move) : MOVE_TO(move);
    chess_cells_square(&chess, square, &area);
    choose_area(&area, EVENT_CELL + square);
}

static void play_chess(const char *arguments, void (*player)(void), const char *script)
{
    begin("sargon", arguments, player, script);
    chess_game_init(&chess);
    chess.looks.turn_for_black = true;
    assert_true(
        chess_run(&chess, &(ChessParts){&compact_opponent, &chess_cells_view, &chess_book_reader}));
    end();
}

TEST(chess_is_typed_to_mate_in_colour)
{
    play_chess("COLOUR", type_chess, CHESS_GAME_KEYS);
    assert_int_equal(chess.outcome, CHESS_CHECKMATE);
}

TEST(chess_is_set_up_and_played_twice)
{
    play_chess("MONO", type_chess, CHESS_SET_UP_KEYS "yw1e2-e4g1-f3\x12");
    assert_true(chess.plies == 4 && !chess.set_up);
}

TEST(chess_is_steered_to_mate)
{
    play_chess("4", steer_chess, "");
    assert_int_equal(chess.outcome, CHESS_CHECKMATE);
}

// ---- Tic-tac-toe ----

static uint8_t first_free(const uint8_t *cells, uint8_t empty)
{
    uint8_t cell = 0;
    while (cells[cell] != empty)
        cell++;
    return cell;
}

static void type_tictactoe(void)
{
    if (follow_script())
        return;
    if (match.asking == TICTACTOE_AT_MOVE && match.moves == 2) {
        headless_idle(1000);
        terminal_press("");
    } else if (match.asking == TICTACTOE_AT_MOVE) {
        type((char)('1' + first_free(match.cells, TICTACTOE_EMPTY)));
    } else if (both.games++ == 0) {
        both.script = "10\b\bA\rB\r";
        type(' ');
    } else {
        terminal_press("\x03");
    }
}

static void steer_tictactoe(void)
{
    ScreenArea area;
    if (headless_steps_left() != 0)
        return;
    if (match.asking == TICTACTOE_AT_MOVE) {
        uint8_t cell = first_free(match.cells, TICTACTOE_EMPTY);
        tictactoe_cells_view.cell_area(cell, &area);
        choose_area(&area, EVENT_CELL + cell);
    } else if (match.asking == TICTACTOE_AT_MATCH_END) {
        both.games++;
        choose_label("Go on", ' ');
    } else if (match.asking == TICTACTOE_AT_NAME) {
        choose_label("Player 1", 'P');
        headless_type("layer 1\r");
    } else if (both.games == 0) {
        uint8_t entry = match.options.points != 1 ? TICTACTOE_MENU_POINTS : TICTACTOE_MENU_START;
        tictactoe_cells_view.entry_area(entry, &area);
        choose_area(&area, '0' + entry);
    } else {
        choose_label("Quit", EVENT_LEAVE);
    }
}

// A choice of the bar may stand for many keys, between which the terminal shows nothing.
static void take_turn_between_choices(void *context)
{
    if (headless_steps_left() == 0)
        take_turn(context);
}

static void play_tictactoe(const char *arguments, void (*player)(void), const char *script)
{
    begin("tictactoe", arguments, player, script);
    headless.on_wait = take_turn_between_choices;
    tictactoe_init(&match);
    tictactoe_run(&match, &tictactoe_cells_view, &tictactoe_full_opponent);
    end();
}

TEST(two_matches_are_typed_each_with_a_lost_turn)
{
    play_tictactoe("COLOUR", type_tictactoe, "2333330Ann\r55");
    assert_true(both.games == 2 && match.options.players == 2);
}

TEST(a_match_is_steered)
{
    play_tictactoe("", steer_tictactoe, "");
    assert_int_equal(both.games, 1);
}

// ---- The cube ----

static void type_cube(void)
{
    static char name[3];
    if (!*both.script && cube.asking == CUBE_AT_MOVE) {
        name[0] = CUBE_LETTER(first_free(cube.cells, CUBE_EMPTY));
        name[1] = CUBE_DIGIT(first_free(cube.cells, CUBE_EMPTY));
        both.script = name;
    } else if (!*both.script) {
        both.script = both.games++ == 0 ? "y4n" : "n";
    }
    follow_script();
}

static void steer_cube(void)
{
    ScreenArea area;
    if (cube.asking == CUBE_AT_MOVE) {
        uint8_t cell = first_free(cube.cells, CUBE_EMPTY);
        cube_cells_view.cell_area(cell, &area);
        choose_area(&area, EVENT_CELL + cell);
    } else if (cube.asking == CUBE_AT_LEVEL) {
        cube_cells_view.level_area(2, &area);
        choose_area(&area, '2');
    } else {
        bool is_first = cube.asking == CUBE_AT_INSTRUCTIONS;
        choose_label(is_first ? "Start" : "No", is_first ? ' ' : 'n');
    }
}

static void play_cube(const char *arguments, void (*player)(void), const char *script)
{
    begin("cube", arguments, player, script);
    cube_init(&cube);
    cube_run(&cube, &cube_cells_view, &cube_compact_opponent);
    end();
    assert_int_equal(cube.filled, CUBE_CELLS);
}

TEST(two_cubes_are_typed)
{
    play_cube("COLOUR", type_cube, " 3ya1a1");
    assert_int_equal(both.games, 2);
}

TEST(a_cube_is_steered)
{
    play_cube("", steer_cube, "");
}

// ---- The host ----

static const struct {
    const char *game, *opening, *move;
} games[] = {{"sargon", "yw1e2-e4", "g1-f3"}, {"cube", " 3ya1", "c2"}, {"tictactoe", "0A\r", "1"}};

TEST(undo_restores_the_screen_and_a_hint_is_playable)
{
    static char before[BAR_ROW * 81];
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        terminal_start(games[i].game, "MONO", 9600);
        terminal_type(games[i].opening);
        memcpy(before, terminal_text(), sizeof before);
        terminal_type(games[i].move);
        assert_memory_not_equal(before, terminal_text(), sizeof before);
        terminal_type("u");
        assert_memory_equal(before, terminal_text(), sizeof before);

        // The whole view is drawn again, but only the hint is sent.
        assert_in_range(terminal_type("?"), 1, 120);
        if (i == 0)
            assert_contains(terminal_row(BAR_ROW), "b1-c3");
        else
            assert_in_range(find_cursor().row, 0, BAR_ROW - 1);
    }
}

TEST(chess_sends_little_and_soon)
{
    terminal_start("sargon", "COLOUR", 9600);
    print_message("first screen: %ld bytes\n", cpm->output_length);
    terminal_type("yw1");
    uint64_t start = cpm->cpu.tstates;
    long key = terminal_type("e");
    uint64_t tstates = cpm->cpu.tstates - start;
    long moves = terminal_type("2-e4");
    print_message("a key: %ld bytes, %d T-states; two moves: %ld\n", key, (int)tstates, moves);
    assert_true(key <= 40 && tstates <= SECOND / 10 && moves <= 1200);

    VTermScreenCell dark = terminal_cell(11, 6), light = terminal_cell(11, 11);
    assert_true(dark.bg.indexed.idx == ANSI_GREEN && light.bg.indexed.idx == ANSI_YELLOW);
    assert_int_equal(terminal_cell(15, 8).bg.indexed.idx, ANSI_WHITE);
}

TEST(escape_alone_is_a_key_and_other_sequences_are_none)
{
    terminal_start("sargon", "MONO", 9600);
    terminal_type("yw1e2");
    terminal_press("\x1B[15~\x1BOP-");
    assert_contains(terminal_text(), "YOUR MOVE: e2-_");
    terminal_press("\x1B");
    assert_contains(terminal_text(), "YOUR MOVE: _");
    terminal_press("d2\x1Bg1");
    assert_contains(terminal_text(), "YOUR MOVE: g1_");
}

TEST(the_timer_keeps_time_at_the_speed_given)
{
    static const struct {
        const char *arguments;
        uint64_t hertz;
    } speeds[] = {{"", 4000000}, {"7.3728 115200", 7372800}, {"2 COLOR", 2000000}};
    for (size_t i = 0; i < sizeof speeds / sizeof *speeds; i++) {
        terminal_start("tictactoe", speeds[i].arguments, 9600);
        cpm->byte_tstates = speeds[i].hertz / (i == 1 ? 11520 : 960);
        terminal_type("0A\r");
        uint64_t start = cpm->cpu.tstates;
        for (int second = 0; second < 6; second++)
            terminal_press("");
        assert_contains(terminal_row(TICTACTOE_TIMER_ROW), " 4 ");
        uint64_t milliseconds = (cpm->cpu.tstates - start) * 1000 / speeds[i].hertz / 6;
        print_message("a second takes %d ms\n", (int)milliseconds);
        assert_in_range(milliseconds, 950, 1070);
    }
}

TEST(control_c_restores_the_terminal_in_a_search_and_at_a_name)
{
    static const char *const keys[][2] = {{"yw6e2-e4g1-f", "3\x03"}, {"yw1sAB", "\x03"}};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        terminal_start("sargon", "COLOUR", 9600);
        terminal_type(keys[i][0]);
        terminal_press(keys[i][1]);
        terminal_press(""); // the flow may begin another wait, which ends at once
        assert_int_equal(cpm_state, CPM_LEFT);
        assert_string_equal(cpm->output + cpm->output_length - 20,
                            "\x1B[0m\x1B[24;1H\x1B[K\x1B[?25h");
    }
}

TEST(a_bad_argument_is_named_with_the_usage)
{
    static const char *const bad[] = {"FAST", "0", "0.5", "4.0.0", "4MHZ", "99999999999", "921601"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        terminal_start(i % 2 ? "invaders" : "sargon", bad[i], 9600);
        assert_int_equal(cpm_state, CPM_LEFT);
        assert_memory_equal(cpm->output, bad[i], strlen(bad[i]));
        assert_contains(cpm->output, " is not one of these arguments.\r\nUsage: ");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chess_is_typed_to_mate_in_colour),
        cmocka_unit_test(chess_is_set_up_and_played_twice),
        cmocka_unit_test(chess_is_steered_to_mate),
        cmocka_unit_test(two_matches_are_typed_each_with_a_lost_turn),
        cmocka_unit_test(a_match_is_steered),
        cmocka_unit_test(two_cubes_are_typed),
        cmocka_unit_test(a_cube_is_steered),
        cmocka_unit_test(undo_restores_the_screen_and_a_hint_is_playable),
        cmocka_unit_test(chess_sends_little_and_soon),
        cmocka_unit_test(escape_alone_is_a_key_and_other_sequences_are_none),
        cmocka_unit_test(the_timer_keeps_time_at_the_speed_given),
        cmocka_unit_test(control_c_restores_the_terminal_in_a_search_and_at_a_name),
        cmocka_unit_test(a_bad_argument_is_named_with_the_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
