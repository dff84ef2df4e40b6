#include "hosts/z80/games/invaders.h"

#include "games/invaders/arcade_heading.h"
#include "games/invaders/flow.h"
#include "hosts/z80/system.h"
#include "machine/tune.h"

#define MODE_PLACE   BLOCK_AT(12, 25)
#define RESULT_PLACE BLOCK_AT(8, 18)

enum { WAVES, ONE_WAVE, ARCADE, QUIT, MODES };

Question question;
Invaders invaders_game;
Arcade arcade_game;
bool arcade_is_on;

static const InvadersView *view;
static uint8_t mode;
static uint8_t were_held, turns_waited;

void machine_report(Report report, uint16_t move)
{
    (void)report;
    (void)move;
}

static void show_mode(void)
{
    static const char names[MODES][sizeof " < ONE WAVE > "] = {" <  WAVES   > ", " < ONE WAVE > ",
                                                               " <  ARCADE  > ", " <   QUIT   > "};
    blocks_print(invaders_game.screen + MODE_PLACE, names[mode]);
    invaders_game.options.waves = mode != ONE_WAVE;
}

// The flow starts the original's modes itself, and is left for the others.
static uint8_t choose_mode(uint8_t keys)
{
    uint8_t pressed = keys & (uint8_t)~were_held;
    if (invaders_game.asking == INVADERS_AT_END && turns_waited < INVADERS_MOURNING_TURNS) {
        turns_waited++;
        return keys;
    }
    if (pressed & (HELD_LEFT | HELD_RIGHT))
        mode = (uint8_t)(mode + (pressed & HELD_LEFT ? MODES - 1 : 1)) % MODES;
    show_mode();
    view->draw(&invaders_game);
    if (mode < ARCADE || keys & HELD_LEAVE)
        return keys;
    arcade_is_on = mode == ARCADE && pressed & HELD_FIRE;
    return pressed & HELD_FIRE ? HELD_LEAVE : 0;
}

uint8_t machine_next_turn(void)
{
    question.is_first = invaders_game.asking != INVADERS_AT_PLAY;
    uint8_t held = system_next_turn(0), keys = held;
    if (question.is_first)
        keys = choose_mode(held);
    else
        turns_waited = 0;
    were_held = held;
    return keys;
}

static uint8_t note_of_turn(void)
{
    static const uint8_t march[] = {NOTE(A, 3), NOTE(G, 3), NOTE(F, 3), NOTE(E, 3)};
    // In the order of ArcadeEvent, as far as the march.
    static const uint8_t notes[] = {NOTE(C, 3), NOTE(C, 6), NOTE(G, 5),
                                    NOTE(E, 6), NOTE(D, 4), NOTE(A, 5)};
    uint8_t events = (uint8_t)arcade_game.events;
    for (uint8_t i = 0; i != sizeof notes; i++, events >>= 1)
        if (events & 1)
            return notes[i];
    if (arcade_game.events & ARCADE_MARCHED)
        return march[arcade_game.steps % sizeof march];
    return arcade_game.events & ARCADE_SAUCER_HUMMED ? NOTE(B, 4) : 0;
}

// False if the player has left.
static bool play_arcade(void (*draw)(const Arcade *game))
{
    static uint16_t best;
    question.is_first = false;
    arcade_begin(&arcade_game, machine_entropy());
    do {
        draw(&arcade_game);
        were_held = system_next_turn(note_of_turn());
    } while (!(were_held & HELD_LEAVE) && arcade_turn(&arcade_game, were_held));
    arcade_is_on = false;

    best = arcade_game.score > best ? arcade_game.score : best;
    invaders_init(&invaders_game);
    uint8_t *place = blocks_print(invaders_game.screen + RESULT_PLACE, "ARCADE ");
    place = arcade_write_score(place, arcade_game.score);
    arcade_write_score(blocks_print(place, "      BEST "), best);
    return !(were_held & HELD_LEAVE);
}

void invaders_session(const InvadersView *its_view, void (*draw_arcade)(const Arcade *game))
{
    view = its_view;
    invaders_init(&invaders_game);
    do {
        show_mode();
        invaders_run(&invaders_game, view);
    } while (arcade_is_on && play_arcade(draw_arcade));
}
