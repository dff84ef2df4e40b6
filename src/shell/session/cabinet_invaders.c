// Invaders: the high score beside the game's own, and how to steer on this host.
#include "games/invaders/flow.h"
#include "games/invaders/view.h"
#include "shell/session/cabinet.h"
#include "shell/session/phrase.h"

#define POINTS_FOR_A_KILL 10

static const InvadersView *view_for(const Session *session)
{
    return session->cells ? &invaders_cells_view : &invaders_trs80_view;
}

static void prepare(Session *session)
{
    invaders_init(&session->state.invaders);
}

static Screen draw(const Session *session, GameState *state)
{
    view_for(session)->draw(&state->invaders);
    if (session->cells)
        return CELL_SCREEN;
    return (Screen){.kind = SCREEN_TRS80, .video = trs80_video};
}

static void run(Session *session)
{
    Invaders *game = &session->state.invaders;
    if (game->asking != INVADERS_AT_PLAY)
        game->options.waves = session->keeper->settings.games[GAME_INVADERS].waves;
    invaders_run(game, view_for(session));
}

static void ask(const Session *session, Question *question)
{
    const InvadersAsking asking = session->state.invaders.asking;
    question->topic = (uint8_t)asking;
    question->steering = true;
    question->in_game = asking != INVADERS_AT_START;
    question->timed = asking == INVADERS_AT_PLAY;
    question->any_key = !question->timed;
    if (asking == INVADERS_AT_START) {
        question->prompt = "Press Space to start.";
        question_add(question, "Start", " ");
    } else if (asking == INVADERS_AT_END) {
        question->prompt = "Press Space to play again.";
        question_add(question, "Play again", " ");
    }
}

uint32_t invaders_cabinet_score(const Invaders *game)
{
    return (uint32_t)((game->wave * INVADERS_COUNT - game->living) * POINTS_FOR_A_KILL);
}

static void annotate(Session *session, Frame *frame)
{
    const Invaders *game = &session->state.invaders;
    const uint32_t best = session->keeper->scores.high_scores[game->options.waves][0];
    const uint32_t score = invaders_cabinet_score(game);
    if (game->asking == INVADERS_AT_END && score > 0 && score == best)
        PHRASE(frame->status, "%d is your high score!", (int)score);
    else if (game->asking == INVADERS_AT_END || score > 0)
        PHRASE(frame->status, "Wave %d    High score %d", game->wave,
               (int)(score > best ? score : best));
    else if (session_host_has(session, HOST_KEY_RELEASES))
        PHRASE(frame->status, "Left and Right move. Space fires.");
    else
        PHRASE(frame->status, "Left and Right move, Down stops. Space fires.");
}

static void tell_options(const GameOptions *options, Buffer *out)
{
    say(out, "%s", options->waves ? "wave after wave" : "one wave");
}

// Two turns of firing, a little ahead of the lowest invader.
static uint16_t demo_move(const GameState *state, int step)
{
    (void)step;
    const Invaders *game = &state->invaders;
    int aim = game->base_column;
    for (int i = 0; i < INVADERS_COUNT; i++)
        if (game->places[i] != INVADERS_NOWHERE)
            aim = game->places[i] % BLOCK_COLUMNS + (game->heading_left ? -3 : 2);
    const int off = aim - game->base_column;
    return RUN(HELD_FIRE | (off < -1 ? HELD_LEFT : off > 1 ? HELD_RIGHT : 0), 2);
}

const Cabinet invaders_cabinet = {
    .title = "Invaders",
    .credit = "From the Fugloy TRS-80 course",
    .credit_utf8 = "From the Fugløy TRS-80 course",
    .history = "The game that a course in Z80 machine code builds up to: 24 invaders, one bomb "
               "and three lives, in 732 bytes and the TRS-80's chunky blocks.",
    .help = "Shoot all 24 invaders before they land. Each is worth 10 points, a bomb costs one of "
            "your three lives, and each wave marches faster than the last.\n"
            "\n"
            "Left, Right\tmove the base\n"
            "Space\tfires; one shot flies at a time\n"
            "Tab\tpauses\n"
            "\n"
            "Most terminals cannot tell when a key is let go. There the base keeps moving until "
            "Down stops it or the other arrow turns it round.",
    .prepare = prepare,
    .draw = draw,
    .run = run,
    .ask = ask,
    .annotate = annotate,
    .tell_options = tell_options,
    .demo_move = demo_move,
    .demo_ticks = 1,
};
