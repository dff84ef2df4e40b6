// The game's laws of chess, by example and against the bitboard position in random games.
#include <string.h>

#include "chessgame/diagrams.h"
#include "engines/board/position.h"
#include "games/sargon/game.h"
#include "games/sargon/reader.h"
#include "support/chance.h"
#include "support/test.h"

static void expect_same_moves(const Diagram *diagram, const Position *position)
{
    Move ours[CHESS_MAX_MOVES];
    MoveList theirs;
    position_legal_moves(position, &theirs);
    assert_int_equal(chess_legal_moves(diagram, ours, CHESS_MAX_MOVES), theirs.count);
    for (int i = 0; i < theirs.count; i++)
        assert_true(position_is_legal(position, ours[i]));
    assert_int_equal(chess_in_check(diagram), position_in_check(position));
    if (theirs.count > 0)
        assert_int_equal(chess_outcome(diagram) == CHESS_DEAD_MATERIAL, position_is_dead(position));
}

TEST(random_games_agree_with_the_bitboard_position)
{
    static const char *const starts[] = {
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    };

    uint64_t chance = 1978;
    for (int round = 0; round < 400; round++) {
        Diagram diagram = diagram_of(starts[round % 4]);
        Position position;
        position_from_diagram(&position, &diagram);
        for (int ply = 0; ply < 150; ply++) {
            expect_same_moves(&diagram, &position);
            uint16_t count = chess_legal_moves(&diagram, NULL, 0);
            if (count == 0)
                break;
            Move move = chess_legal_move_at(&diagram, (uint16_t)draw_below(&chance, count));
            chess_play(&diagram, move);
            position_play(&position, move);
            Diagram theirs;
            position_to_diagram(&position, &theirs);
            assert_memory_equal(diagram.squares, theirs.squares, SQUARE_COUNT);
            assert_memory_equal(diagram.royal_queen, theirs.royal_queen, 2);
            assert_int_equal(diagram.quiet_plies, theirs.quiet_plies);
            assert_int_equal(diagram.move_number, theirs.move_number);
        }
    }
}

TEST(an_unmoved_flag_away_from_home_gives_no_privilege)
{
    Diagram diagram = diagram_of("4k3/8/8/8/8/P7/8/R2K3R w");
    for (int square = 0; square < SQUARE_COUNT; square++)
        diagram.squares[square] &= (uint8_t)~PIECE_MOVED;
    assert_true(chess_is_legal(&diagram, move_of("a3a4")));
    assert_false(chess_is_legal(&diagram, move_of("a3a5")));
    assert_false(chess_is_legal(&diagram, move_of("d1f1")));
    assert_false(chess_is_legal(&diagram, move_of("d1b1")));
}

TEST(a_moved_flag_at_home_takes_the_privilege_away)
{
    Diagram diagram = diagram_of("4k3/8/8/8/8/8/P7/4K2R w K");
    assert_true(chess_is_legal(&diagram, move_of("e1g1")));
    diagram.squares[SQUARE(0, 1)] |= PIECE_MOVED;
    diagram.squares[SQUARE(7, 0)] |= PIECE_MOVED;
    assert_false(chess_is_legal(&diagram, move_of("a2a4")));
    assert_false(chess_is_legal(&diagram, move_of("e1g1")));
}

static ChessOutcome outcome_of(const char *fen)
{
    Diagram diagram = diagram_of(fen);
    return chess_outcome(&diagram);
}

TEST(endings_that_one_position_shows)
{
    assert_int_equal(outcome_of("R6k/8/6K1/8/8/8/8/8 b - - 100 90"), CHESS_CHECKMATE);
    assert_int_equal(outcome_of("7k/5Q2/6K1/8/8/8/8/8 b"), CHESS_STALEMATE);
    assert_int_equal(outcome_of("7k/8/6K1/8/8/8/8/R7 b - - 99 90"), CHESS_UNDECIDED);
    assert_int_equal(outcome_of("7k/8/6K1/8/8/8/8/R7 b - - 100 90"), CHESS_FIFTY_MOVES);
    assert_int_equal(outcome_of("7k/8/6K1/8/8/8/8/N7 b"), CHESS_DEAD_MATERIAL);
    assert_int_equal(outcome_of("1b5k/8/6K1/8/8/8/8/2B5 b"), CHESS_DEAD_MATERIAL);
    assert_int_equal(outcome_of("2b4k/8/6K1/8/8/8/8/2B5 b"), CHESS_UNDECIDED);
    assert_int_equal(outcome_of("7k/8/6K1/8/8/8/8/NN6 b"), CHESS_UNDECIDED);
}

static ChessFault fault_with(const char *square, uint8_t piece)
{
    Diagram diagram = diagram_of("4k3/8/8/8/8/8/8/4K3 w");
    diagram.squares[chess_square_named(square)] = piece;
    return chess_fault(&diagram);
}

TEST(impossible_positions_name_their_fault)
{
    assert_int_equal(fault_with("e4", PIECE_BLACK | ROOK), CHESS_POSSIBLE);
    assert_int_equal(fault_with("e1", NO_PIECE), CHESS_NO_WHITE_KING);
    assert_int_equal(fault_with("e8", NO_PIECE), CHESS_NO_BLACK_KING);
    assert_int_equal(fault_with("a4", KING), CHESS_TWO_KINGS);
    assert_int_equal(fault_with("a8", PAWN), CHESS_PAWN_ON_END_RANK);
    assert_int_equal(fault_with("a1", PAWN), CHESS_PAWN_ON_END_RANK);
    assert_int_equal(fault_with("e4", ROOK), CHESS_WRONG_SIDE_IN_CHECK);

    Diagram diagram = diagram_of("4k3/8/8/8/8/8/8/r3K3 w");
    diagram.squares[SQUARE(0, 7)] = ROOK;
    assert_int_equal(chess_fault(&diagram), CHESS_BOTH_IN_CHECK);
}

static ChessGame game;

static void begin(const char *fen)
{
    Diagram start = diagram_of(fen);
    chess_game_init(&game);
    chess_game_begin(&game, &(ChessOptions){.player = WHITE, .depth = 5}, 0, &start);
}

static ChessOutcome play(const char *moves)
{
    for (Move move; (move = next_move_in(&moves)) != NO_MOVE;)
        assert_true(chess_game_play(&game, move));
    return (ChessOutcome)game.outcome;
}

TEST(the_third_occurrence_is_a_draw)
{
    begin("4k3/8/8/8/8/8/8/4K2R w");
    assert_int_equal(play("h1h2 e8d8 h2h1 d8e8 h1h2 e8d8 h2h1"), CHESS_UNDECIDED);
    assert_int_equal(play("d8e8"), CHESS_REPETITION);
}

TEST(a_lost_castling_right_makes_another_position)
{
    begin("4k3/8/8/8/8/8/8/4K2R w K");
    assert_int_equal(play("h1h2 e8d8 h2h1 d8e8 h1h2 e8d8 h2h1 d8e8"), CHESS_UNDECIDED);
    assert_int_equal(play("h1h2"), CHESS_REPETITION);
}

TEST(en_passant_makes_another_position_only_if_it_can_be_played)
{
    static const char *const moves = "a2a4 e8d8 e1d1 d8e8 d1e1 e8d8 e1d1 d8e8 d1e1";

    begin("4k3/8/8/8/1p6/8/P7/4K3 w");
    assert_int_equal(play(moves), CHESS_UNDECIDED);
    begin("4k3/8/8/8/2p5/8/P7/4K3 w");
    assert_int_equal(play(moves), CHESS_REPETITION);
}

TEST(a_game_may_be_played_on_for_ever_past_its_draws)
{
    begin("4k3/8/8/8/8/8/P7/4K2R w");
    game.position.move_number = 65000;
    for (int round = 0; round < 600; round++)
        play("h1h2 e8d8 h2h1 d8e8");
    assert_int_equal(game.position.move_number, UINT16_MAX);
    assert_true(game.page_plies <= CHESS_LISTED_PLIES);
    assert_int_equal(play("a2a3"), CHESS_UNDECIDED);
}

TEST(an_illegal_move_changes_nothing)
{
    begin("4k3/P7/8/8/8/8/8/4K2R w");
    ChessGame before;
    memcpy(&before, &game, sizeof game);
    assert_false(chess_game_play(&game, NO_MOVE));
    assert_false(chess_game_play(&game, move_of("e1g1")));
    assert_false(chess_game_play(&game, move_of("a7a8")));
    assert_false(chess_game_play(&game, move_of("h1h2q")));
    assert_memory_equal(&before, &game, sizeof game);
}

TEST(the_depth_drops_with_each_marked_move_but_not_below_one)
{
    static const uint8_t depths[] = {3, 1, 1};
    static const char *const moves[] = {"a7a6", "a6a5", "a5a4"};

    begin("4k3/p7/8/8/8/8/7P/4K3 w");
    for (int i = 0; i < 3; i++) {
        play(i % 2 == 0 ? "e1d1" : "d1e1");
        assert_true(chess_game_play(&game, move_of(moves[i]) | CHESS_SAW_MATE));
        assert_int_equal(game.depth, depths[i]);
    }
    play("h2h3 a4a3");
    assert_int_equal(game.depth, 5);
}

TEST(a_replay_gives_the_state_that_playing_gave)
{
    const Move moves[] = {move_of("h1h8"), move_of("e8d7") | CHESS_SAW_MATE, move_of("h8h1")};
    ChessGame played[4];
    begin("4k3/8/8/8/8/8/8/4K2R w");
    for (int count = 0; count <= 3; count++) {
        memcpy(&played[count], &game, sizeof game);
        assert_true(count == 3 || chess_game_play(&game, moves[count]));
    }
    for (int count = 3; count >= 0; count--) {
        chess_game_replay(&game, moves, (uint16_t)count);
        assert_int_equal(game.history.count, played[count].history.count);
        game.history = played[count].history; // it leaves old moves past its end
        assert_memory_equal(&game, &played[count], sizeof game);
    }
}

TEST(only_five_characters_are_an_entry_of_the_books)
{
    assert_int_equal(chess_book_entry("e2-e4"), move_of("e2e4"));
    assert_int_equal(chess_book_entry("E2 E4"), move_of("e2e4"));
    static const char *const others[] = {"",      "e",     "e2",    "e2-",   "e2-e", "e2e4",
                                         "e7e8q", "Ng1f3", "i2-e4", "e2-e9", "exd5", "e2-e4+"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        assert_int_equal(chess_book_entry(others[i]), NO_MOVE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_agree_with_the_bitboard_position),
        cmocka_unit_test(an_unmoved_flag_away_from_home_gives_no_privilege),
        cmocka_unit_test(a_moved_flag_at_home_takes_the_privilege_away),
        cmocka_unit_test(endings_that_one_position_shows),
        cmocka_unit_test(impossible_positions_name_their_fault),
        cmocka_unit_test(the_third_occurrence_is_a_draw),
        cmocka_unit_test(a_lost_castling_right_makes_another_position),
        cmocka_unit_test(en_passant_makes_another_position_only_if_it_can_be_played),
        cmocka_unit_test(a_game_may_be_played_on_for_ever_past_its_draws),
        cmocka_unit_test(an_illegal_move_changes_nothing),
        cmocka_unit_test(the_depth_drops_with_each_marked_move_but_not_below_one),
        cmocka_unit_test(a_replay_gives_the_state_that_playing_gave),
        cmocka_unit_test(only_five_characters_are_an_entry_of_the_books),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
