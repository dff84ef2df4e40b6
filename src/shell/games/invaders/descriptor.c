// Invaders: the high score beside the game's own, and how to steer on this host.
#include "games/invaders/arcade_cells.h"
#include "games/invaders/arcade_heading.h"
#include "games/invaders/flow.h"
#include "games/invaders/view.h"
#include "shell/draw/phrase.h"
#include "shell/games/invaders/inside.h"
#include "shell/games/invaders/today.h"
#include "shell/session/host.h"

static const InvadersView *view_for(const Stage *stage)
{
    return stage_uses_cells(stage) ? &invaders_cells_view : &invaders_trs80_view;
}

static void prepare(Stage *stage)
{
    IS_ARCADE(&stage->state) = false;
    invaders_init(INVADERS_OF(&stage->state));
}

// A terminal's screenshot is of a TRS-80's screen, in either look.
static void draw_arcade(const Arcade *game)
{
    arcade_draw_cells(game);
    __builtin_memcpy(trs80_video, cell_screen.codes, sizeof trs80_video);
    arcade_write_heading(game, trs80_video);
}

static Screen draw(Stage *stage)
{
    if (IS_ARCADE(&stage->state))
        draw_arcade(ARCADE_OF(&stage->state));
    else
        view_for(stage)->draw(INVADERS_OF(&stage->state));
    if (stage_uses_cells(stage))
        return CELL_SCREEN;
    return (Screen){.kind = SCREEN_TRS80, .video = trs80_video};
}

static void run(Stage *stage, const Opponent *opponent)
{
    (void)opponent;
    Invaders *game = INVADERS_OF(&stage->state);
    stage->kept[INSIDE_FROM] = 0;
    if (game->asking != INVADERS_AT_PLAY)
        game->options.waves = stage_last_options(stage)->values[INVADERS_WAVES];
    invaders_run(game, view_for(stage));
}

static void ask(const Stage *stage, Question *question)
{
    const InvadersAsking asking = INVADERS_OF(&stage->state)->asking;
    const bool by_touch = stage->features & HOST_TOUCH;
    question->topic = (uint8_t)asking;
    invaders_remark(stage, question);
    question->steering = true;
    question->in_game = asking != INVADERS_AT_START;
    question->timed = asking == INVADERS_AT_PLAY;
    question->any_key = !question->timed;
    if (asking == INVADERS_AT_START) {
        question->prompt = by_touch ? "Touch Start." : "Press Space to start.";
        question_add(question, "Start", " ");
    } else if (asking == INVADERS_AT_END) {
        question->prompt = by_touch ? "Touch Play again." : "Press Space to play again.";
        question_add(question, "Play again", " ");
    }
}

static void annotate(const Stage *stage, Frame *frame)
{
    const Invaders *game = INVADERS_OF(&stage->state);

    const uint32_t best = invaders_high_score(stage);
    const uint32_t score = invaders_points(&stage->state);
    if (invaders_rulebook.outcome(&stage->state) == OUTCOME_WIN)
        ADVISE(frame, "The sky is clear: you win, with %d points!", (int)score);
    else if (game->asking == INVADERS_AT_END && score > 0 && score == best)
        ADVISE(frame, "%d is your high score!", (int)score);
    else if (game->asking == INVADERS_AT_END || score > 0)
        ADVISE(frame, "Wave %d    High score %d", game->wave, (int)(score > best ? score : best));
    else if (stage->features & HOST_TOUCH)
        ADVISE(frame, "Hold an arrow to move, and Fire to fire.");
    else
        ADVISE(frame, "%s", invaders_keys_advice(stage));
}

static void tell_options(const Options *options, Buffer *out)
{
    say(out, "%s",
        options->values[INVADERS_ARCADE]  ? "Arcade"
        : options->values[INVADERS_WAVES] ? "wave after wave"
                                          : "one wave");
}

// Two turns of firing, a little ahead of the lowest invader.
static uint16_t demo_move(const GameState *state, int step)
{
    (void)step;
    const Invaders *game = INVADERS_OF(state);
    int aim = game->base_column;
    for (int i = 0; i < INVADERS_COUNT; i++)
        if (game->places[i] != INVADERS_NOWHERE)
            aim = game->places[i] % BLOCK_COLUMNS + (game->heading_left ? -3 : 2);
    const int off = aim - game->base_column;
    return RUN(HELD_FIRE | (off < -1 ? HELD_LEFT : off > 1 ? HELD_RIGHT : 0), 2);
}

static const HelpText help[] = {
    {.text = "Shoot all 24 invaders before they land. Each is worth 10 points, a bomb costs one of "
             "your three lives, and each wave marches faster than the last."},
    {"\nLeft, Right\tmove the base\n"
     "Space\tfires; one shot flies at a time\n"
     "Tab\tpauses\n"
     "F4\tlooks inside, at the screen's bytes",
     .lacks = HOST_TOUCH},
    {"\nMost terminals cannot tell when a key is let go. There a tap moves the base a little, "
     "Up keeps it firing, and Down stops that.",
     .lacks = HOST_KEY_RELEASES},
    {0},
};

static const Screens screens = {
    .face = {.title = "Invaders",
             .credit = "From the Fugløy TRS-80 course",
             .history =
                 "The game that a course in Z80 machine code builds up to: 24 invaders, one bomb "
                 "and three lives, in 732 bytes and the TRS-80's chunky blocks.",
             .accent = 0x6EE787,
             .emblem = {"................", "..##...##...##..", ".####.####.####.",
                        ".#..#.#..#.#..#.", "................", "..##........##..",
                        ".####......####.", ".#..#..a...#..#.", ".......a........",
                        "................", "................", ".......gg.......",
                        ".....gggggg.....", ".....gggggg....."}},
    COMMON_SCREENS,
    .today = &invaders_today,
    .actions = invaders_actions,
    .step_name = "Turn",
    .demo_ticks = 1};

const GameType invaders_game = {.name = "invaders",
                                .title = "Invaders",
                                .summary = "Invaders, from the TRS-80",
                                .options = invaders_options,
                                .rules = &invaders_rulebook,
                                .screens = &screens};
