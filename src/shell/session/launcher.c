// Each demo is drawn by its game's own view, into the video memory that no flow is using just now,
// and copied from there.
#include "shell/session/launcher.h"

#include "shell/session/cabinet.h"
#include "shell/session/phrase.h"
#include "shell/session/play.h"
#include "shell/session/standings.h"
#include "shell/session/waits.h"

#define TICK_MILLISECONDS (2 * TURN_MILLISECONDS)
#define TICKS_AT_THE_END  25
#define HEAD_START        7 // moves, so that no board is empty at first

static void begin_demo(Session *session, GameId game)
{
    Showcase *showcase = &session->showcases[game];
    GameOptions options;
    game_options_default(&options, game);
    record_start(&session->visitor, game, &options, (uint16_t)showcase->step);
    record_rebuild(&session->visitor, &showcase->state);
    showcase->step = 0;
}

static void step_demo(Session *session, GameId game)
{
    const Rulebook *rules = rulebook_of(game);
    const Cabinet *cabinet = cabinet_of(game);
    Showcase *showcase = &session->showcases[game];
    GameState *state = &showcase->state;
    if (rules->turn(state) == TURN_NOBODY)
        begin_demo(session, game);
    else
        rules->play(state, cabinet->demo_move(state, showcase->step++));
    showcase->rest = rules->turn(state) == TURN_NOBODY ? TICKS_AT_THE_END : cabinet->demo_ticks;

    const Screen screen = cabinet->draw(session, state);
    __builtin_memcpy(showcase->video, screen.video, cabinet_video_size(screen.kind));
    showcase->screen = screen;
    showcase->screen.video = showcase->video;
}

static void stock_showcase(Session *session, GameId game)
{
    Showcase *showcase = &session->showcases[game];
    showcase->saved = play_is_resumable(session, game) || keeper_saved_game(session->keeper, game);
    showcase->has_last = keeper_last_game(session->keeper, game);
    begin_demo(session, game);
    for (int i = 0; i < HEAD_START; i++)
        step_demo(session, game);
}

void launcher_run(Session *session)
{
    session->stage = STAGE_LAUNCHER;
    session->tall = true;
    session->cells = false;
    for (GameId game = 0; game < GAME_COUNT; game++)
        stock_showcase(session, game);

    uint32_t next_tick = session_game_time(session) + TICK_MILLISECONDS;
    for (;;) {
        waits_attend(session, session->unwatched ? HOST_FOREVER : waits_until(session, next_tick));
        if (session->errand != ERRAND_NONE)
            return;
        if (waits_until(session, next_tick) > 0)
            continue;
        next_tick = session_game_time(session) + TICK_MILLISECONDS;
        for (GameId game = 0; game < GAME_COUNT; game++)
            if (--session->showcases[game].rest == 0)
                step_demo(session, game);
    }
}

void launcher_describe(const Session *session, Panel *panel)
{
    const Cabinet *cabinet = cabinet_of(session->game);
    const GameOptions *options = &session->keeper->settings.games[session->game];
    Buffer text = buffer_over(panel->text, sizeof panel->text);
    PHRASE(panel->title, "%s", cabinet->title);
    say(&text, "%s", session->game == GAME_INVADERS ? "New game: " : "Quick game: ");
    cabinet->tell_options(options, &text);
    say(&text, "\n");
    standings_add_line(&session->keeper->scores, session->game, options, &text);
}
