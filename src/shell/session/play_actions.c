// The actions that start a game, or act on the one that is being played.
#include "shell/draw/icons.h"
#include "shell/session/action_tables.h"
#include "shell/session/actions.h"
#include "shell/session/play.h"

enum { AT_BOARD = IN_PLAY | IN_GAME | BOARD_GAME };

static bool has_game_to_resume(const Session *session)
{
    return play_can_resume(session, session->stage.type);
}

static void answer(Session *session, int index)
{
    if (session->menus.depth == 0)
        action_perform(session,
                       controls_answer(&session->controls, &session->stage.question, index));
}

static const char *lacks_undo(const Session *session)
{
    return session_game(session)->can_undo ? NULL : "There is no move of yours to take back.";
}

static const char *lacks_redo(const Session *session)
{
    const Record *record = session_record(session);
    return record->played < record->length ? NULL : "There is no move to redo.";
}

static const char *lacks_move(const Session *session)
{
    return session->stage.question.wants_move ? NULL : "A hint is for when it is your move.";
}

static void want_hint(Session *session)
{
    session->menus.depth = 0;
    session->stage.hint.wanted = !session->stage.hint.searching;
}

static bool is_under_way(const Session *session)
{
    return game_turn(session_game(session)) != TURN_NOBODY;
}

static void resign(Session *session)
{
    game_resign(session_game(session));
    play_show_game(session);
}

// A button is more easily hit by mistake than a key or a line of the menu.
static void ask_to_give_up(Session *session)
{
    menus_open(&session->menus, PAGE_GIVE_UP);
}

static bool is_giving_up(const Session *session)
{
    return menus_top(&session->menus) == PAGE_GIVE_UP;
}

static bool is_offered_a_draw(const Session *session)
{
    return menus_top(&session->menus) == PAGE_DRAW_OFFER;
}

static void keep_playing(Session *session)
{
    session->menus.depth = 0;
}

static bool can_offer_draw(const Session *session)
{
    return session->stage.type->rules->answer_draw && is_under_way(session);
}

static void offer_draw(Session *session)
{
    char words[STATUS_SIZE];
    Buffer answer = buffer_over(words, sizeof words);
    game_offer_draw(session_game(session), &answer);
    messages_say(&session->messages, words);
    if (!is_under_way(session))
        session->messages.status[0] = '\0';
    else if (session_game(session)->draw_offered)
        menus_open(&session->menus, PAGE_DRAW_OFFER);
    play_show_game(session);
}

static void offer_draw_anew(Session *session)
{
    session_game(session)->draw_offered = false;
    offer_draw(session);
}

static const char *is_over(const Session *session)
{
    return is_under_way(session) ? NULL : "The game is over.";
}

static bool takes_cells(const Session *session)
{
    return session->scene == SCENE_PLAY || session->scene == SCENE_STUDY;
}

static void choose_cell(Session *session, int cell)
{
    if (session->menus.depth == 0 && cell < NO_CELL)
        action_perform(session, controls_take_cell(&session->controls, &session->stage.question,
                                                   (uint8_t)cell));
}

// In Today, the dialog opens over the game that is there.
static bool leaves_for_a_new_game(const Session *session)
{
    return session->scene == SCENE_LAUNCHER || !session_is_today(session);
}

// clang-format off
const ActionRow play_actions[] = {
    {"Resume", .ranks = {[LIST_LAUNCHER] = 10}, .needs = IN_LAUNCHER, .applies = has_game_to_resume,
     .perform = play_resume, .leaves_screen = true},
    {"New game", ACTION_NEW_GAME, {[LIST_LAUNCHER] = 20, [LIST_MENU] = 120},
     .applies = leaves_for_a_new_game,
     .perform = play_new_game, .leaves_screen = true},
    {"Quick game", .ranks = {[LIST_LAUNCHER] = 30}, .needs = BOARD_GAME,
     .perform = play_quick_game, .leaves_screen = true},
    {.id = ACTION_LOAD, .applies = session_has_incoming, .perform = play_load,
     .leaves_screen = true},
    {.id = ACTION_SHOW_GAME, .needs = IN_PLAY | IN_GAME, .perform = play_show_game,
     .leaves_screen = true, .keeps_view = true},
    {.id = ACTION_ANSWER, .perform_with = answer},
    {.id = ACTION_CELL, .applies = takes_cells, .perform_with = choose_cell},

    {"Undo", .ranks = {[LIST_MENU] = 30, [BAR_OF_GAME] = 50, [BAR_OF_TABLE] = 10},
     .icon = ICON_UNDO,
     .keys = {KEY_F(2), KEY_CONTROL('U'), KEY_CONTROL('Z')}, .help = "undo",
     .needs = AT_BOARD, .obstacle = lacks_undo,
     .perform = play_undo, .leaves_screen = true, .keeps_view = true},
    {"Redo", .ranks = {[LIST_MENU] = 40, [BAR_OF_GAME] = 60, [BAR_OF_TABLE] = 20},
     .icon = ICON_REDO, .keys = {KEY_F(3), KEY_CONTROL('Y')},
     .help = "redo", .joiner = " and ", .needs = AT_BOARD, .obstacle = lacks_redo,
     .perform = play_redo, .leaves_screen = true, .keeps_view = true},
    {"Hint", .ranks = {[LIST_MENU] = 50, [BAR_OF_GAME] = 70, [BAR_OF_TABLE] = 30},
     .icon = ICON_HINT, .keys = {KEY_F(4), KEY_CONTROL('T')},
     .help = "hint", .needs = AT_BOARD, .obstacle = lacks_move, .perform = want_hint},
    {"Keep playing", .ranks = {[LIST_GIVE_UP] = 10}, .keys = {KEY_ESCAPE}, .applies = is_giving_up,
     .perform = keep_playing},
    {"Offer a draw", .ranks = {[LIST_MENU] = 65, [LIST_GIVE_UP] = 20}, .needs = AT_BOARD,
     .applies = can_offer_draw, .perform = offer_draw_anew, .leaves_screen = true,
     .keeps_view = true},
    {"Decline", .ranks = {[LIST_DRAW_OFFER] = 10}, .keys = {KEY_ESCAPE},
     .applies = is_offered_a_draw, .perform = keep_playing},
    {"Accept", .ranks = {[LIST_DRAW_OFFER] = 20}, .applies = is_offered_a_draw,
     .perform = offer_draw, .leaves_screen = true, .keeps_view = true},
    {"Resign", .ranks = {[LIST_MENU] = 70, [LIST_GIVE_UP] = 30},
     .keys = {KEY_CONTROL('R')}, .needs = AT_BOARD,
     .applies = is_under_way, .perform = resign, .leaves_screen = true, .keeps_view = true},
    {"Resign", .ranks = {[BAR_OF_TABLE] = 200}, .icon = ICON_FLAG, .needs = AT_BOARD,
     .obstacle = is_over, .perform = ask_to_give_up},
    {0},
};
// clang-format on
