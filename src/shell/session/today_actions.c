// The actions that change the look, and that start a game in Today.
#include "notation/ascii.h"
#include "shell/draw/icons.h"
#include "shell/session/action_tables.h"
#include "shell/session/play.h"
#include "shell/session/start_page.h"
#include "shell/session/today_view.h"

static bool has_both_looks(const Session *session)
{
    return session->host->surface;
}

static bool is_in_a_game(const Session *session)
{
    return has_both_looks(session) && session->scene != SCENE_LAUNCHER &&
           !start_page_takes_over(session);
}

static const char *lacks_today(const Session *session)
{
    return session->stage.type->screens->today ? NULL : "This game has only its original look.";
}

static const char *lacks_original(const Session *session)
{
    if (session->scene == SCENE_STUDY)
        return "The Original has no board for study.";
    return session->stage.question.in_game ? record_needs_today(session_record(session)) : NULL;
}

static void take_other_look(Session *session)
{
    session_use_look(session, session->look == LOOK_TODAY ? LOOK_ORIGINAL : LOOK_TODAY, LOOK_UNSET);
}

static void tell_look(const Session *session, Buffer *out)
{
    buffer_add(out, session->look == LOOK_TODAY ? "Today" : "Original");
}

// A game, a replay or a position that is being set up stays as it is. Questions start again.
static void change_look(Session *session)
{
    Stage *stage = &session->stage;
    Question question = {0};
    take_other_look(session);
    messages_announce(&session->messages,
                      session_is_today(session) ? "The Today look." : "The Original look.");
    stage->type->screens->today->ask(stage, &question);
    if (session->scene == SCENE_REPLAY && !session_replays_own_ending(session)) {
        stage->watched = true;
        stage_draw(stage);
    } else if (stage->dealt) {
        play_show_game(session);
    } else if (!question.editing) {
        play_new_game(session);
    }
}

static bool is_away_from_launcher(const Session *session)
{
    return session->scene != SCENE_LAUNCHER;
}

static void open_new(Session *session)
{
    session->stage.question.editing = false;
    start_page_open_new(session);
}

static const char *is_unplayable(const Session *session)
{
    return session->stage.question.fault[0] ? session->stage.question.fault : NULL;
}

// From the same opening. The other side begins, unless the game began from a position.
static void rematch(Session *session)
{
    Record *record = &session->incoming;
    record_copy(record, &session_game(session)->record);
    const uint32_t given = record->facts.given < (uint32_t)record->played
                               ? record->facts.given
                               : (uint32_t)record->played;
    const int seat = record_seat(record);
    record_make_practice(record);
    record->facts = (GameFacts){.given = given, .seat = SEAT_OF(seat)};
    record->played = record->length = (int)given;
    if (record_players_side(record) == BOTH_SIDES && record->type->rules->give_move_to) {
        const Options before = record->options;
        for (int side = 0; side < 2; side++)
            option_set_text(&record->options, side, before.texts[!side]);
        record->facts.seat = SEAT_OF(seat == NO_SIDE ? seat : !seat);
    }
    record->turns = record->points = 0;
    record->seed = session->seeded ? (uint16_t)(record->seed + 1) : play_entropy(session);
    for (int i = 0; record->type->options[i].key && !record->set_up; i++)
        if (record->type->options[i].flag && ascii_same(record->type->options[i].flag, "first"))
            record->options.values[i] ^= 1;
    play_take_up(session);
}

static bool is_over(const Session *session)
{
    return game_turn(session_game(session)) == TURN_NOBODY;
}

static bool has_ended_as_a_puzzle(const Session *session)
{
    return is_over(session) && record_is_puzzle(&session_game(session)->record);
}

static bool has_ended_as_a_game(const Session *session)
{
    return is_over(session) && !has_ended_as_a_puzzle(session);
}

static bool is_real_time(const Session *session)
{
    return session->stage.type->rules->real_time;
}

static bool has_ended_in_real_time(const Session *session)
{
    return is_real_time(session) && is_over(session);
}

static void pause_game(Session *session)
{
    menus_open(&session->menus, PAGE_MENU);
}

#define LOOK_KEYS .keys = {KEY_F(12), KEY_CONTROL('K'), KEY_F(7)}

#define OTHER_LOOK(label, from)                                                                    \
    label, ACTION_LOOK,                                                                            \
        {[LIST_MENU] = 100, [LIST_START] = 30, [BAR_OF_GAME] = 75, [BAR_OF_HEADER] = 30},          \
        LOOK_KEYS, .needs = (from), .applies = is_in_a_game

// clang-format off
const ActionRow today_actions[] = {
    {OTHER_LOOK("Today", IN_ORIGINAL), .obstacle = lacks_today, .perform = change_look,
     .leaves_screen = true, .keeps_view = true},
    {OTHER_LOOK("Original", IN_TODAY), .obstacle = lacks_original, .perform = change_look,
     .leaves_screen = true, .keeps_view = true},
    {"Look", .ranks = {[LIST_LAUNCHER] = 35}, LOOK_KEYS, .help = "the other look",
     .needs = IN_LAUNCHER, .applies = has_both_looks, .tell_value = tell_look,
     .perform = take_other_look},

    {"New game", .ranks = {[LIST_MENU] = 120, [LIST_RESULT] = 20}, .needs = IN_TODAY,
     .applies = is_away_from_launcher, .perform = open_new},
    {"Play", .ranks = {[LIST_MENU] = 11, [BAR_OF_TABLE] = 100}, .keys = {KEY_F(6)}, .primary = true,
     .needs = IN_TODAY | EDITING, .obstacle = is_unplayable, .perform = start_page_open_new},
    {.id = ACTION_FORM, .perform_with = start_page_change},
    {"Start", ACTION_START, {[LIST_START] = 10}, .primary = true, .applies = start_page_is_on_top,
     .perform = start_page_begin, .leaves_screen = true},
    {"Rematch", .ranks = {[LIST_RESULT] = 10}, .primary = true,
     .needs = IN_TODAY | IN_PLAY | IN_GAME | BOARD_GAME, .applies = has_ended_as_a_game,
     .perform = rematch, .leaves_screen = true},
    {"Next", .ranks = {[LIST_RESULT] = 10}, .primary = true, .needs = IN_TODAY | IN_PLAY | IN_GAME,
     .applies = has_ended_as_a_puzzle, .perform = rematch, .leaves_screen = true},
    {"Play again", .ranks = {[LIST_RESULT] = 10}, .primary = true,
     .needs = IN_TODAY | IN_PLAY | IN_GAME, .applies = has_ended_in_real_time, .perform = rematch,
     .leaves_screen = true},
    {"Pause", .ranks = {[BAR_OF_TABLE] = 10}, .icon = ICON_PAUSE, .needs = IN_PLAY | IN_GAME,
     .applies = is_real_time, .perform = pause_game},
    {0},
};
// clang-format on
