// The actions that start a replay, and its controls.
#include "shell/draw/icons.h"
#include "shell/session/action_tables.h"
#include "shell/session/play.h"
#include "shell/session/start_page.h"
#include "shell/session/today_view.h"

static bool has_last_game(const Session *session)
{
    return archive_finished(session->archive, session->stage.type);
}

static void watch_last_game(Session *session)
{
    if (archive_load(session->archive,
                     archive_finished(session->archive, session->stage.type)->facts.id,
                     &session->incoming))
        session_defer(session, ACTION_WATCH);
}

static void watch(Session *session)
{
    session->scene = SCENE_REPLAY;
    record_copy(&session->watched, &session->incoming);
    session_suit_look(session, &session->watched);
    replay_begin(&session->replay, &session->stage, &session->watched);
}

static bool has_notes(const Session *session)
{
    const Record *record = session_record(session);
    return (record->notes || record->players[0][0]) && record->source_length > 0 &&
           !session->stage.question.thinking && !session->stage.hint.searching;
}

static void watch_this_game(Session *session)
{
    record_copy(&session->incoming, session_record(session));
    session_defer(session, ACTION_WATCH);
}

static void show_notes(Session *session)
{
    session->replay.paused = true;
    session->menus.states[PAGE_NOTES].first = 0;
    menus_open(&session->menus, PAGE_NOTES);
}

static bool is_board_game(const Session *session)
{
    return !session->stage.type->rules->real_time;
}

static bool is_of_another_game(const Session *session)
{
    return !session_replays_own_ending(session);
}

static void start_another(Session *session)
{
    session_defer(session, ACTION_NEW_GAME);
}

static bool is_unfinished(const Session *session)
{
    return session->replay.record->facts.result == RESULT_NONE;
}

static void go_on(Session *session)
{
    record_copy(&session->incoming, session->replay.record);
    session_defer(session, ACTION_LOAD);
}

// The move that leads to the new position is told.
static void go_to(Session *session, int step)
{
    Replay *replay = &session->replay;
    step = (int)clamp_to(step, 0, replay->steps);
    replay->paused = true;
    if (step == replay->step)
        return;
    if (session->scene == SCENE_PLAY)
        messages_announce(&session->messages,
                          step < replay->steps ? "Looking back." : "Back at the game.");
    session->stage.told.turn = 0;
    stage_begin_motion(&session->stage);
    replay_seek(replay, &session->stage, step - 1);
    if (step > 0)
        replay_step_on(replay, &session->stage, &session->messages);
    else
        messages_announce(&session->messages, "The start of the game.");
}

static void go_by(Session *session, int steps)
{
    go_to(session, session->replay.step + steps);
}

static bool can_step(const Session *session)
{
    const Stage *stage = &session->stage;
    return session_is_today(session) &&
           (session->scene >= SCENE_REPLAY ||
            (stage->dealt && stage->type->screens->today->lists_moves));
}

// After one's own game, a review takes its place.
static bool can_only_look_back(const Session *session)
{
    return can_step(session) &&
           (session->scene == SCENE_REPLAY || !session->stage.type->screens->today->study);
}

static bool is_only_looking_back(const Session *session)
{
    return session_looks_back(session) && session->menus.depth == 0;
}

static const char *is_at_start(const Session *session)
{
    return session->replay.step == 0 ? "This is the start of the game." : NULL;
}

static const char *is_at_end(const Session *session)
{
    return session->replay.step == session->replay.steps ? "This is the last move." : NULL;
}

static bool is_paused(const Session *session)
{
    return session->replay.paused;
}

static bool is_playing(const Session *session)
{
    return !session->replay.paused;
}

static void play_or_pause(Session *session)
{
    Replay *replay = &session->replay;
    replay->paused = !replay->paused;
    if (!replay->paused && replay->step == replay->steps)
        replay_seek(replay, &session->stage, 0);
}

static void change_speed(Session *session, int doublings)
{
    replay_change_speed(&session->replay, doublings);
}

static const char *is_over(const Session *session)
{
    const bool over = session->stage.type->rules->turn(&session->stage.state) == TURN_NOBODY;
    return over ? "The game is over here. Step back first." : NULL;
}

// The rest of the record stays, to be redone. Where sides can change, the player takes the one that
// is to move. A game with such help is practice, and does not count.
static void take_over(Session *session)
{
    Record *record = &session->draft;
    record_copy(record, session->replay.record);
    record_make_practice(record);
    record->played = session->replay.move;
    if (record->type->rules->undeal)
        record->type->rules->undeal(&record->options);
    if (record->type->rules->give_move_to)
        record->type->rules->give_move_to(record, TURN_PLAYER);
    session->replay.paused = true;
    start_page_open(session);
}

#define CONTROL(label, rank, ...)                                                                  \
    label, .ranks = {[LIST_REPLAY] = (rank)}, .plain_keys = {__VA_ARGS__}, .needs = IN_REPLAY

#define STEP(label, rank, key, picture, limit, steps)                                              \
    label, .ranks = {[LIST_STEPS] = (rank)}, .keys = {(key)}, .icon = (picture),                   \
           .applies = can_step, .obstacle = (limit), .perform_with = go_by, .argument = (steps)

#define TOOL(label, rank, picture)                                                                 \
    label, .ranks = {[BAR_OF_TABLE] = (rank)}, .icon = (picture), .needs = IN_REPLAY

// clang-format off
const ActionRow replay_actions[] = {
    {"Watch the last game", .ranks = {[LIST_LAUNCHER] = 40}, .needs = IN_LAUNCHER,
     .applies = has_last_game, .perform = watch_last_game},
    {.id = ACTION_WATCH, .applies = session_has_incoming, .perform = watch, .leaves_screen = true},

    {CONTROL("Start", 10, '<'), .perform_with = go_by, .argument = -RECORD_MAX_TURNS},
    {CONTROL("Back", 20, KEY_LEFT), .perform_with = go_by, .argument = -1},
    {CONTROL("Play", 30, ' ', KEY_ENTER), .applies = is_paused, .perform = play_or_pause},
    {CONTROL("Pause", 30, ' ', KEY_ENTER), .applies = is_playing, .perform = play_or_pause},
    {CONTROL("Step", 40, KEY_RIGHT), .perform_with = go_by, .argument = 1},
    {CONTROL("End", 50, '>'), .perform_with = go_by, .argument = RECORD_MAX_TURNS},
    {CONTROL("Slower", 60, KEY_DOWN, '-'), .perform_with = change_speed, .argument = -1},
    {CONTROL("Faster", 70, KEY_UP, '+'), .perform_with = change_speed, .argument = 1},
    {"Take over", .ranks = {[LIST_REPLAY] = 80}, .needs = IN_REPLAY | BOARD_GAME,
     .applies = is_of_another_game, .obstacle = is_over, .perform = take_over},
    {CONTROL("Notes", 90, 'c', 'C'), .applies = has_notes, .perform = show_notes},
    {"Undo", .ranks = {[LIST_REPLAY] = 100, [LIST_MENU] = 30},
     .keys = {KEY_F(2), KEY_CONTROL('U'), KEY_CONTROL('Z')}, .needs = IN_REPLAY,
     .applies = session_replays_own_ending, .perform = play_undo, .leaves_screen = true},
    {CONTROL("New game", 110, 0), .applies = session_replays_own_ending, .perform = start_another},
    {STEP("First move", 10, '<', ICON_START, is_at_start, -RECORD_MAX_TURNS)},
    {STEP("Previous move", 20, '[', ICON_BACK, is_at_start, -1)},
    {STEP("Next move", 30, ']', ICON_FORWARD, is_at_end, 1)},
    {STEP("Last move", 40, '>', ICON_END, is_at_end, RECORD_MAX_TURNS)},
    {.keys = {KEY_ESCAPE}, .applies = is_only_looking_back, .perform_with = go_by,
     .argument = RECORD_MAX_TURNS},
    {.id = ACTION_GO_TO_MOVE, .applies = can_step, .perform_with = go_to},
    {"Look back", .ranks = {[LIST_RESULT] = 30}, .needs = BOARD_GAME, .applies = can_only_look_back,
     .perform_with = go_by, .argument = -1},
    {TOOL("Play", 10, ICON_PLAY), .applies = is_paused, .perform = play_or_pause},
    {TOOL("Pause", 10, ICON_PAUSE), .applies = is_playing, .perform = play_or_pause},
    {TOOL("Slower", 100, ICON_MINUS), .perform_with = change_speed, .argument = -1},
    {TOOL("Faster", 110, ICON_PLUS), .perform_with = change_speed, .argument = 1},
    {TOOL("Notes", 30, ICON_NOTE), .applies = has_notes, .perform = show_notes},
    {TOOL("Take over", 20, ICON_PEN), .applies = is_board_game, .obstacle = is_over,
     .perform = take_over},

    {"Go on with this game", .ranks = {[LIST_MENU] = 15}, .needs = IN_REPLAY,
     .applies = is_unfinished, .perform = go_on},
    {"Replay it with its notes", .ranks = {[LIST_MENU] = 60}, .needs = IN_PLAY | IN_GAME,
     .applies = has_notes, .perform = watch_this_game},
    {"Take over from here", .ranks = {[LIST_MENU] = 20}, .needs = IN_REPLAY | BOARD_GAME,
     .obstacle = is_over, .perform = take_over},
    {0},
};
// clang-format on
