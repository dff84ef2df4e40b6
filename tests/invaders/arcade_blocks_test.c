// Arcade's picture in blocks.
#include "games/invaders/arcade_blocks.h"

#include <string.h>

#include "invaders/bots.h"
#include "machine/blocks.h"
#include "support/test.h"

enum { SIZE = TRS80_ROWS * BLOCK_COLUMNS, MARGIN = 8 * BLOCK_COLUMNS, UNTOUCHED = 'x' };

static uint8_t memory[MARGIN + SIZE + MARGIN];
static uint8_t *const codes = memory + MARGIN;

static void draw(const Arcade *game)
{
    memset(memory, UNTOUCHED, sizeof memory);
    arcade_write_codes(game, codes);
}

static const uint8_t *invader(const Arcade *game, int rank, int file)
{
    return codes + BLOCK_AT(game->top + rank, game->left + file * ARCADE_FILE_PITCH);
}

static void expect_all_that_is_in_play(const Arcade *game)
{
    for (int rank = 0; rank < ARCADE_RANKS; rank++)
        for (int file = 0; file < ARCADE_FILES; file++)
            for (int i = 0; (game->ranks[rank] >> file & 1) && i < ARCADE_INVADER_WIDTH; i++)
                assert_true(invader(game, rank, file)[i] > BLOCK_EMPTY);
    for (const ArcadeBomb *bomb = game->bombs; bomb < game->bombs + ARCADE_BOMBS; bomb++)
        if (bomb->height)
            assert_true(codes[BLOCK_AT(bomb->height / ARCADE_DOTS, bomb->column)] &
                        3 << 2 * (bomb->height % ARCADE_DOTS));
    if (game->shot_row)
        assert_true(codes[BLOCK_AT(game->shot_row, game->shot_column)] > BLOCK_EMPTY);
    if (game->saucer_heading)
        assert_true(codes[BLOCK_AT(ARCADE_SAUCER_ROW, game->saucer / 2)] > BLOCK_EMPTY);
    assert_int_not_equal(codes[BLOCK_AT(ARCADE_BASE_ROW, game->base)], ' ');
}

TEST(every_turn_fills_the_screen_and_no_more_with_what_a_model_i_can_show)
{
    for (uint16_t seed = 0; seed < 4; seed++) {
        Arcade game;
        arcade_begin(&game, seed);
        do {
            draw(&game);
            for (int i = 0; i < MARGIN; i++)
                assert_true(memory[i] == UNTOUCHED && codes[SIZE + i] == UNTOUCHED);
            for (int i = 0; i < SIZE; i++)
                assert_true((codes[i] >= ' ' && codes[i] <= 'Z') ||
                            (codes[i] > BLOCK_EMPTY && codes[i] <= (BLOCK_EMPTY | BLOCK_DOTS)));
            expect_all_that_is_in_play(&game);
        } while (arcade_turn(&game, (seed % 2 ? bot_that_stands : bot_that_dodges)(&game)));
    }
}

TEST(three_kinds_have_two_poses_each_and_ranks_do_not_touch)
{
    enum { TOP_DOTS = 3, POSES = 6 };
    uint8_t seen[POSES][ARCADE_INVADER_WIDTH];
    Arcade game;
    arcade_begin(&game, 1);
    for (game.steps = 0; game.steps < 2; game.steps++) {
        draw(&game);
        for (int rank = 0; rank < ARCADE_RANKS; rank++) {
            const uint8_t *sprite = invader(&game, rank, 0);
            memcpy(seen[2 * ARCADE_KIND_OF(rank) + game.steps], sprite, sizeof seen[0]);
            for (int i = 0; rank > 0 && i < ARCADE_INVADER_WIDTH; i++)
                assert_int_equal(sprite[i] & sprite[i - BLOCK_COLUMNS] >> 4 & TOP_DOTS, 0);
        }
    }
    for (int one = 0; one < POSES; one++)
        for (int other = 0; other < one; other++)
            assert_memory_not_equal(seen[one], seen[other], sizeof seen[0]);
}

TEST(the_heading_a_shield_and_a_prize_stand_in_their_places)
{
    Arcade game;
    arcade_begin(&game, 1);
    game.score = 1230;
    game.saucer_points = 150;
    game.bursts[0] = (ArcadeBurst){20, ARCADE_SAUCER_ROW * ARCADE_DOTS + 1, ARCADE_SAUCER, 1};
    draw(&game);
    assert_memory_equal(codes, "SCORE 01230                 WAVE 01                      LIVES 3",
                        BLOCK_COLUMNS);
    assert_memory_equal(codes + BLOCK_AT(ARCADE_SAUCER_ROW, 18), " 150 ", 5);
    assert_memory_equal(codes + BLOCK_AT(ARCADE_SHIELD_ROW, 5),
                        " \xB0\xBC\xBF\xBF\xBF\xBF\xBC\xB0 ", 10);
    assert_memory_equal(codes + BLOCK_AT(ARCADE_SHIELD_ROW + 1, 5), " \x83\x83\x83  \x83\x83\x83 ",
                        10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_turn_fills_the_screen_and_no_more_with_what_a_model_i_can_show),
        cmocka_unit_test(three_kinds_have_two_poses_each_and_ranks_do_not_touch),
        cmocka_unit_test(the_heading_a_shield_and_a_prize_stand_in_their_places)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
