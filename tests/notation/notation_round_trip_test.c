// What is written is read back the same, over seeded random games.
#include "notation/fen.h"
#include "notation/move_text.h"
#include "notation/pgn_walk.h"
#include "support/chance.h"
#include "support/test.h"

static Move any_move(uint64_t *seed, const Position *position)
{
    MoveList legal;
    position_legal_moves(position, &legal);
    return legal.count ? legal.moves[draw_below(seed, legal.count)] : NO_MOVE;
}

static void check_fen(const Position *position)
{
    char fen[FEN_SIZE], again[FEN_SIZE];
    Position read;
    fen_write(position, fen);
    assert_null(fen_read(fen, &read));
    fen_write(&read, again);
    assert_string_equal(again, fen);
    assert_int_equal(position_key(&read), position_key(position));
    assert_int_equal(position_perft(&read, 1), position_perft(position, 1));
    assert_int_equal(read.quiet_plies, position->quiet_plies);
    assert_int_equal(read.move_number, position->move_number);
}

static void check_moves(const Position *position)
{
    MoveList legal;
    position_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        char san[MOVE_TEXT_SIZE], uci[MOVE_TEXT_SIZE];
        Move read[3] = {0};
        san_write(position, legal.moves[i], san);
        uci_move_write(legal.moves[i], uci);
        san_read(position, san, &read[0]);
        san_read(position, uci, &read[1]);
        uci_move_read(position, uci, &read[2]);
        if (read[0] != legal.moves[i] || read[1] != read[0] || read[2] != read[0]) {
            char fen[FEN_SIZE];
            fen_write(position, fen);
            fail_msg("%s (%s) in %s", san, uci, fen);
        }
    }
}

TEST(positions_and_moves_come_back)
{
    uint64_t seed = 1978;
    for (int games = FULL_RUN ? 3000 : 30; games > 0; games--) {
        Position position;
        position_start(&position);
        for (Move move; position.move_number < 150 && (move = any_move(&seed, &position));) {
            check_moves(&position);
            position_play(&position, move);
            check_fen(&position);
        }
    }
}

static const char *any_text(uint64_t *seed)
{
    static const char *const words[] = {
        "a", "\"", "\\", "]",  "\"]", "[",    "{",  "(", ")", ";",      "%",       "1-0",
        "é", "♞",  "“",  "”]", "<b>", "1.e4", "$1", "'", "*", "[Event", "[%clk 1]"};
    static char memory[512];
    Buffer text = buffer_over(memory, sizeof memory);
    for (int count = 1 + draw_below(seed, 30); count > 0; count--) {
        buffer_add(&text, text.length && draw_below(seed, 2) ? " " : "");
        buffer_add(&text, words[draw_below(seed, sizeof words / sizeof *words)]);
    }
    return memory;
}

static void add_step(PgnGame *game, PgnWalk *walk, PgnKind kind, Move move)
{
    if (!pgn_walk_step(walk, kind, move))
        pgn_add_item(game, kind, move);
}

static void add_any_item(uint64_t *seed, PgnGame *game, PgnWalk *walk)
{
    int dice = draw_below(seed, 20);
    Move move = any_move(seed, &walk->position);
    if (dice == 0)
        pgn_add_comment(game, any_text(seed));
    else if (dice == 1 && game->items[game->count - 1].kind == PGN_MOVE)
        pgn_add_item(game, PGN_GLYPH, (uint16_t)(1 + draw_below(seed, 255)));
    else if (dice < 4)
        add_step(game, walk, PGN_OPEN, 0);
    else if (dice < 7 && walk->branches[walk->nesting].has_move)
        add_step(game, walk, PGN_CLOSE, 0);
    else if (move)
        add_step(game, walk, PGN_MOVE, dice == 7 ? NO_MOVE : move);
}

static void invent_game(uint64_t *seed, PgnGame *game)
{
    static const char *const results[] = {"1-0", "0-1", "1/2-1/2", "*"};
    pgn_clear(game);
    game->result = results[draw_below(seed, 4)];
    for (int plies = draw_below(seed, 3); plies > 0; plies--)
        position_play(&game->start, any_move(seed, &game->start));
    pgn_set_tag(game, "White", any_text(seed));

    PgnWalk walk;
    pgn_walk_start(&walk, &game->start);
    for (int items = draw_below(seed, 200); items > 0 || walk.nesting; items -= items > 0)
        add_any_item(seed, game, &walk);
}

static void assert_same_game(const PgnGame *read, const PgnGame *made)
{
    assert_string_equal(pgn_tag(read, "White"), pgn_tag(made, "White"));
    assert_string_equal(read->result, made->result);
    assert_int_equal(position_key(&read->start), position_key(&made->start));
    size_t tags = 0;
    while (tags < read->count && read->items[tags].kind == PGN_TAG)
        tags++;
    assert_int_equal(read->count - tags, made->count - 1);
    for (size_t i = 1; i < made->count; i++) {
        const PgnItem *item = &read->items[tags + i - 1];
        assert_int_equal(item->kind, made->items[i].kind);
        assert_int_equal(item->value, made->items[i].value);
        if (item->kind == PGN_COMMENT)
            assert_string_equal(item->text, made->items[i].text);
    }
}

TEST(annotated_games_come_back)
{
    static _Alignas(PgnItem) char memory[3][1 << 18];
    PgnGame made, read;
    pgn_create(&made, memory[0], sizeof *memory);
    pgn_create(&read, memory[1], sizeof *memory);
    uint64_t seed = 1978;
    for (int games = FULL_RUN ? 30000 : 500; games > 0; games--) {
        invent_game(&seed, &made);
        Buffer text = buffer_over(memory[2], sizeof *memory);
        pgn_write(&made, &text);
        Decoder decoder;
        PgnError error;
        decoder_open_bytes(&decoder, text.text, text.length);
        if (pgn_read(&decoder, &read, &error) != PGN_GAME)
            fail_msg("%s in %s", error.message, text.text);
        assert_same_game(&read, &made);
        assert_int_equal(pgn_read(&decoder, &read, &error), PGN_END);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_and_moves_come_back),
        cmocka_unit_test(annotated_games_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
