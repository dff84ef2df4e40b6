// What a screen reader is told, mostly in both looks.
#include "games/sargon/reader.h"
#include "shell/hands.h"

#define IN_EACH_LOOK for (Look look = LOOK_TODAY; look <= LOOK_ORIGINAL; look++)

static void resume(Look look, const char *text)
{
    use_host(BROWSER, 1000, 700);
    start((Launch){.kind = LAUNCH_LAUNCHER, .look = look});
    start_record(LAUNCH_RECORD, text);
    pass(500);
    assert_int_equal(seen.frame->screen.kind == SCREEN_TODAY, look == LOOK_TODAY);
}

static void press_on_board(uint16_t key)
{
    give((Input){.kind = INPUT_KEY, .code = key, .on_board = true});
}

TEST(a_resumed_game_says_its_position_and_whose_turn_it_is)
{
    IN_EACH_LOOK
    {
        resume(look, "1. e4 e5 *");
        assert_contains(seen.heard, "pawns a2, b2, c2, d2, e4, f2, g2 and h2. Black: king e8;");
        assert_heard("Your move.");
        assert_string_equal(seen.frame->cells.places[0].name, "a8, black rook");
    }
}

TEST(the_piece_that_is_picked_up_a_refusal_and_an_undo_are_told)
{
    IN_EACH_LOOK
    {
        resume(look, "1. e4 e5 2. Nf3 Nc6 *");
        press_on_board(KEY_LEFT);
        press_on_board(KEY_ENTER);
        assert_heard("d2, white pawn, picked up. It can go to d3 or d4.");
        press_on_board(KEY_LEFT);
        press_on_board(KEY_UP);
        press_on_board(' ');
        assert_heard("d2-c3: that piece cannot move there.");
        press(KEY_F(2));
        assert_heard("Move taken back: Nf3 and Nc6. Your move.");
        press(KEY_F(3));
        assert_heard("Move played again: Nf3 and Nc6.");
        press(KEY_CONTROL_R);
        assert_heard("a win by resignation");
    }
}

TEST(the_choice_of_a_promotion_is_told)
{
    IN_EACH_LOOK
    {
        resume(look, "[FEN \"8/1P5k/8/8/8/8/8/K7 w - - 0 1\"]\n*");
        give((Input){.kind = INPUT_CURSOR, .code = chess_square_named("b7")});
        press_on_board(KEY_ENTER);
        press_on_board(KEY_UP);
        press_on_board(KEY_ENTER);
        assert_heard("What does the pawn become?");
        press_on_board(KEY_DOWN);
        assert_heard("Rook");
        press_on_board(KEY_ENTER);
        assert_heard("becomes a rook");
    }
}

TEST(a_taken_cell_the_turn_and_the_timer_are_told)
{
    IN_EACH_LOOK
    {
        resume(look, "zedcade record 2\ngame tictactoe\nplayers 2\nseconds 15\nname2 "
                     "\"Иван\"\nmoves 5\nend\n");
        assert_heard("Иван to move. 15 seconds.");
        press_on_board(KEY_ENTER);
        assert_heard("5: that cell is taken.");
        pass(6000);
        assert_heard("10 seconds left.");
        pass(7000);
        assert_heard("3 seconds left.");
        pass(4000);
        assert_heard("Иван loses the turn.");

        resume(look, "zedcade record 1\ngame cube\nmoves B5 A1\nend\n");
        press_on_board(KEY_ENTER);
        assert_heard("B5: that cell is taken.");
    }
}

TEST(a_settings_new_value_and_a_refused_set_up_are_told)
{
    start_game(GAME_SARGON);
    type("ny");
    choose("Clear");
    pass(500);
    choose("Done");
    choose("Yes");
    assert_heard("WHITE HAS NO KING");
    press(KEY_TAB);
    choose("Settings");
    choose("Chess: white on black");
    assert_heard("Chess: white on black: on.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_resumed_game_says_its_position_and_whose_turn_it_is),
        PLAYED(the_piece_that_is_picked_up_a_refusal_and_an_undo_are_told),
        PLAYED(the_choice_of_a_promotion_is_told),
        PLAYED(a_taken_cell_the_turn_and_the_timer_are_told),
        PLAYED(a_settings_new_value_and_a_refused_set_up_are_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
