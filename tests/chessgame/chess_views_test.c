// What the three views draw, and that they draw it from the state alone.
#include <string.h>

#include "chessgame/diagrams.h"
#include "chessgame/player.h"
#include "games/sargon/compact.h"
#include "games/sargon/wording.h"
#include "hosts/headless/headless.h"
#include "machine/blocks.h"
#include "machine/cells.h"
#include "support/chance.h"
#include "support/test.h"

typedef struct {
    uint8_t blocks[4][6];
} Tile;

static Tile tile_on(const char *square)
{
    ScreenArea area;
    Tile tile;
    chess_blocks_square(&game, chess_square_named(square), &area);
    for (int row = 0; row < area.height; row++)
        memcpy(tile.blocks[row], &jupiter_video[BLOCK_AT(area.row + row, area.column)], area.width);
    return tile;
}

static bool alike(Tile one, Tile other)
{
    return memcmp(&one, &other, sizeof one) == 0;
}

static Tile negative(Tile tile)
{
    for (int i = 0; i < 24; i++)
        tile.blocks[i / 6][i % 6] ^= BLOCK_DOTS;
    return tile;
}

TEST(the_board_is_where_the_book_has_it)
{
    type("yw1");
    assert_int_equal(jupiter_video[BLOCK_AT(31, 15)], 0xAA);
    assert_int_equal(jupiter_video[BLOCK_AT(0, 16)], 0x80);  // a8 is white
    assert_int_equal(jupiter_video[BLOCK_AT(31, 16)], 0xBF); // a1 is black
    assert_true(alike(tile_on("a1"), negative(tile_on("a8"))));
}

TEST(no_two_pieces_look_alike)
{
    Tile tiles[2 * 2 * KING];
    int count = 0;
    type("ny");
    for (int piece = 0; piece < 2 * KING; piece++) {
        uint8_t colour = piece < KING ? 0 : PIECE_BLACK;
        game.position.squares[SQUARE(3, 3)] = (uint8_t)(colour | (PAWN + piece % KING));
        game.position.squares[SQUARE(4, 3)] = game.position.squares[SQUARE(3, 3)];
        type("");
        tiles[count++] = tile_on("d4");
        tiles[count++] = tile_on("e4");
    }
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            assert_false(alike(tiles[i], tiles[j]));
}

TEST(the_looks_invert_and_turn_the_board)
{
    type("yb1");
    Tile knight = tile_on("b8");
    game.looks = (ChessLooks){.inverse = true, .turn_for_black = true};
    type("");
    assert_true(alike(tile_on("b8"), negative(knight)));
    ScreenArea area;
    chess_blocks_square(&game, chess_square_named("h8"), &area);
    assert_int_equal(area.column, 16);
    assert_int_equal(area.row, 28);
}

static Tile watched[2];
static int changes[2];

static void watch_e2_and_e4(void *context)
{
    (void)context;
    for (int i = 0; i < 2; i++) {
        Tile now = tile_on(i == 0 ? "e2" : "e4");
        changes[i] += alike(now, negative(watched[i]));
        watched[i] = now;
    }
}

TEST(both_squares_of_a_move_blink)
{
    type("yw1");
    watch_e2_and_e4(NULL);
    headless.on_delay = watch_e2_and_e4;
    type("e2-e4");
    assert_int_equal(changes[0], 10);
    assert_int_equal(changes[1], 9); // the first inversion also shows the pawn
}

TEST(sargons_king_topples_when_mated)
{
    begin_from("7k/8/6K1/8/8/8/8/R7 w", WHITE, 1);
    type("");
    Tile standing = tile_on("h8");
    type("a1-a8");
    assert_false(alike(tile_on("h8"), standing));
    type(" ny");
    assert_true(alike(tile_on("h8"), standing));
}

static const char *cells_row(int row)
{
    static char text[UINT8_MAX + 1];
    for (int column = 0; column < cell_screen.columns; column++)
        text[column] = cells_ascii(cell_screen.codes[CELLS_AT(&cell_screen, row, column)]);
    return text;
}

// The first cell of a square's own row, which no piece covers.
static int edge_of(const char *square)
{
    ScreenArea area;
    chess_cells_square(&game, chess_square_named(square), &area);
    return CELLS_AT(&cell_screen, area.row + 1, area.column);
}

static uint8_t colour_of(const char *square)
{
    return CELL_PAPER(cell_screen.styles[edge_of(square)]);
}

TEST(the_cell_view_shows_pieces_shades_and_notices)
{
    parts.view = &chess_cells_view;
    begin_from("r3k3/8/8/8/8/8/7P/Q3K3 b", WHITE, 1);
    type("h2-h3h2");
    assert_memory_equal(&cell_screen.codes[edge_of("a1") + 1], " r ", 3);
    for (int i = 1; i <= 3; i++)
        assert_int_equal(cell_screen.styles[edge_of("a1") + i],
                         CELL_STYLE(CELL_BRIGHT + CELL_WHITE, CELL_BLACK) | CELL_BOLD);
    assert_int_equal(colour_of("a1"), CELL_TRAIL);
    assert_int_equal(cell_screen.codes[edge_of("a1")], SHAPE_SHADE);
    assert_int_equal(colour_of("e1"), CELL_RED);
    assert_int_equal(colour_of("h2"), CELL_CHOSEN);
    assert_int_equal(colour_of("h1"), CELL_LIGHT_SQUARE);
    assert_non_null(strstr(cells_row(13), "[ P ]"));
    assert_non_null(strstr(cells_row(5), "01            a8-a1+"));
    assert_non_null(strstr(cells_row(19), "CHECK   h2-h3: INVALID MOVE, TRY AGAIN"));
    assert_non_null(strstr(cells_row(20), "YOUR MOVE: h2_"));
}

static char paper[1 << 16];
static size_t printed;

static void put(char character)
{
    if (character == '\b') {
        assert_true(printed > 0 && paper[printed - 1] != '\n');
        printed--;
    } else {
        assert_true(character == '\n' || (character >= ' ' && character <= '~'));
        if (character == '\n' && printed > sizeof paper / 2)
            printed = 0;
        assert_true(printed < sizeof paper - 1);
        paper[printed++] = character;
    }
    paper[printed] = '\0';
}

TEST(the_lines_tell_a_whole_session)
{
    parts.view = chess_lines_view(put);
    assert_true(type("yw2e2-e5d2\b\be2-e4g1-f3" CONTROL_R "ny0K,w,1" ESCAPE "y\r0" ESCAPE
                     "yw1w" CONTROL_R "nn"));
    assert_contains(paper, "CARE FOR A GAME? y\nDO YOU WANT TO PLAY WHITE(w) OR BLACK(b)? w\n");
    assert_contains(paper, "01 PLAYER: e2-e5\nINVALID MOVE\nTRY AGAIN\n01 PLAYER: e2-e4\n"
                           "01 SARGON: e7-e5\n\n  8 | r n b q k b n r\n  7 | p p p p : p p p\n");
    assert_contains(paper, "a1 (R,w,0): 0\nb1 (N,w,0): K,w,1\n");
    assert_contains(paper, "A SIDE HAS TWO KINGS\na1 (EMPTY): \nb1 (K,w,1): 0\n");
    assert_null(strstr(paper, "TRYING"));
    for (const char *line = paper; *line != '\0'; line += strspn(line, "\n")) {
        assert_in_range(strcspn(line, "\n"), 0, 64);
        line += strcspn(line, "\n");
    }
}

// What was drawn step by step is what a fresh start draws.
static void check_redraw(void)
{
    static uint8_t blocks[sizeof jupiter_video];
    static CellScreen cells;

    memcpy(blocks, jupiter_video, sizeof blocks);
    memcpy(&cells, &cell_screen, sizeof cells);
    if (parts.view == &chess_blocks_view)
        memset(jupiter_video, '?', sizeof jupiter_video);
    parts.view->show(&game, CHESS_SHOW_ALL);
    assert_memory_equal(blocks, jupiter_video, sizeof blocks);
    assert_memory_equal(&cells, &cell_screen, sizeof cells);
}

// The reports rebuild the game.
static ChessGame copy;

static void follow_report(void *context)
{
    (void)context;
    HeadlessReport report = headless.reports[--headless.report_count];
    if (report.report == REPORT_BEGIN)
        chess_game_begin(&copy, &game.options, game.seed, game.set_up ? &game.start : NULL);
    else if (report.report == REPORT_MOVE)
        assert_true(chess_game_play(&copy, report.move));
    if (report.report != REPORT_END)
        assert_memory_equal(&copy, &game, offsetof(ChessGame, looks));
}

static uint64_t chance = 1978;

static uint16_t below(uint16_t limit)
{
    return (uint16_t)draw_below(&chance, limit);
}

static Move random_move(void)
{
    return chess_legal_move_at(&game.position, below(chess_legal_moves(&game.position, NULL, 0)));
}

static int pages_turned;

static void play_a_move(void *context)
{
    (void)context;
    check_redraw();
    if (headless_steps_left() > 0 || game.outcome != CHESS_UNDECIDED)
        return;
    if (game.dialogue.asking == CHESS_ASK_PROMOTION) {
        headless_type("r");
        return;
    }
    pages_turned += game.plies > 1 && game.page_plies <= 2;
    assert_true(game.page_plies <= CHESS_LISTED_PLIES);
    ChessAnswer answer = {.move = random_move()};
    if (below(8) == 0)
        headless_type("zz");
    else
        compact_search(&(ChessRequest){.diagram = &game.position, .depth = 2}, &answer);
    headless_type(chess_entry_text(answer.move));
}

TEST(whole_games_end_and_can_be_rebuilt_and_redrawn_at_every_step)
{
    for (int round = 0; round < 12; round++) {
        sit_down(NULL);
        chess_game_init(&copy);
        parts.view = round % 3 == 0 ? &chess_cells_view : &chess_blocks_view;
        headless.on_wait = play_a_move;
        headless.on_report = follow_report;
        type(round % 2 == 0 ? "yw3" : "yb1");
        assert_int_not_equal(game.outcome, CHESS_UNDECIDED);
    }
    assert_true(pages_turned > 0);
}

TEST(the_list_turns_its_page_at_sargons_twenty_seventh_move)
{
    begin_from("6nk/8/8/8/8/8/8/KN6 w", WHITE, 1);
    for (int round = 0; round < 13; round++)
        for (const char *moves = "b1c3 g8f6 c3b1 f6g8"; *moves != '\0';)
            assert_true(chess_game_play(&game, next_move_in(&moves)));
    type("");
    expect_list(2, "01 b1-c3 g8-f6");
    expect_list(27, "26 c3-b1 f6-g8");
    chess_game_play(&game, move_of("b1a3"));
    chess_game_play(&game, move_of("g8h6"));
    type("");
    expect_list(2, "27 b1-a3 g8-h6|28 _|");
}

static int presses_left;

static void press_anything(void *context)
{
    static const char keys[] = "yywwb11nKQRPb,,0-e24\r\r\b" ESCAPE CONTROL_E CONTROL_R;

    if (context != NULL)
        check_redraw();
    if (chess_is_playing(&game))
        assert_int_equal(chess_fault(&game.position), CHESS_POSSIBLE);
    if (headless_steps_left() > 0 || presses_left-- <= 0)
        return;
    bool choosing_level = game.dialogue.asking == CHESS_ASK_DEPTH;
    if (game.dialogue.asking == CHESS_ASK_MOVE && below(2) == 0)
        headless_type(chess_entry_text(random_move()));
    else if (below(8) == 0 && !choosing_level)
        headless_send(below(EVENT_LEAVE));
    else
        headless_send((uint8_t)keys[below(sizeof keys - 1)]);
}

TEST(random_keys_break_nothing)
{
    const ChessView *views[] = {&chess_blocks_view, &chess_cells_view, chess_lines_view(put)};
    for (int i = 0; i < 3; i++) {
        sit_down(NULL);
        chess_game_init(&copy);
        parts.view = views[i];
        headless.on_wait = press_anything;
        headless.on_report = follow_report;
        headless.context = views[i]->invert != NULL ? &game : NULL;
        for (presses_left = FULL_RUN ? 300000 : 8000; presses_left > 0;)
            type("");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_board_is_where_the_book_has_it, sit_down),
        cmocka_unit_test_setup(no_two_pieces_look_alike, sit_down),
        cmocka_unit_test_setup(the_looks_invert_and_turn_the_board, sit_down),
        cmocka_unit_test_setup(both_squares_of_a_move_blink, sit_down),
        cmocka_unit_test_setup(sargons_king_topples_when_mated, sit_down),
        cmocka_unit_test_setup(the_cell_view_shows_pieces_shades_and_notices, sit_down),
        cmocka_unit_test_setup(the_lines_tell_a_whole_session, sit_down),
        cmocka_unit_test_setup(whole_games_end_and_can_be_rebuilt_and_redrawn_at_every_step,
                               sit_down),
        cmocka_unit_test_setup(the_list_turns_its_page_at_sargons_twenty_seventh_move, sit_down),
        cmocka_unit_test_setup(random_keys_break_nothing, sit_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
