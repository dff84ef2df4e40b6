// The table of actions, when each can be done, and what it does.
#include "shell/session/actions.h"

#include "notation/ascii.h"
#include "shell/session/cabinet.h"
#include "shell/session/controls.h"
#include "shell/session/exports.h"
#include "shell/session/menus.h"
#include "shell/session/phrase.h"
#include "shell/session/play.h"
#include "shell/session/replay.h"
#include "shell/session/waits.h"

typedef struct {
    const char *label;
    const char *key_name;
    uint16_t keys[3];
} Description;

// Desktops and terminals keep some function keys for themselves, so most have a Control key too.
static const Description descriptions[ACTION_COUNT] = {
    [ACTION_LAUNCHER] = {"Games", "F10", {KEY_F(10), KEY_CONTROL('G')}},
    [ACTION_MENU] = {"Menu", "Tab", {KEY_TAB, KEY_CONTROL('P')}},
    [ACTION_HELP] = {"Help", "F1", {KEY_F(1)}},
    [ACTION_KEYS] = {"Keys, mouse and gamepad", "", {0}},
    [ACTION_SETTINGS] = {"Settings", "", {0}},
    [ACTION_SCORES] = {"Scores", "", {0}},
    [ACTION_BACK] = {"Back", "Esc", {0}},
    [ACTION_CONTINUE] = {"Continue", "Tab", {0}},
    [ACTION_QUIT] = {"Quit", "Ctrl-Q", {KEY_CONTROL('Q')}},
    [ACTION_RESUME] = {"Resume", "", {0}},
    [ACTION_NEW_GAME] = {"New game", "", {0}},
    [ACTION_QUICK_GAME] = {"Quick game", "", {0}},
    [ACTION_WATCH_LAST] = {"Watch the last game", "", {0}},
    [ACTION_UNDO] = {"Undo", "F2", {KEY_F(2), KEY_CONTROL('U'), KEY_CONTROL('Z')}},
    [ACTION_REDO] = {"Redo", "F3", {KEY_F(3), KEY_CONTROL('Y')}},
    [ACTION_HINT] = {"Hint", "F4", {KEY_F(4), KEY_CONTROL('T')}},
    [ACTION_MOVE_NOW] = {"Move now", "F6", {KEY_F(6), KEY_CONTROL('N')}},
    [ACTION_RESIGN] = {"Resign", "Ctrl-R", {0}},
    [ACTION_NEXT_LINE] = {"Lines", "F6", {KEY_F(6), KEY_CONTROL('N')}},
    [ACTION_COPY_FEN] = {"Copy the position (FEN)", "", {0}},
    [ACTION_COPY_PGN] = {"Copy the game (PGN)", "", {KEY_CONTROL('C')}},
    [ACTION_SAVE_RECORD] = {"Save the game as a file", "Ctrl-S", {KEY_CONTROL('S')}},
    [ACTION_SCREENSHOT] = {"Screenshot", "F9", {KEY_F(9)}},
    [ACTION_MUTE] = {"Sound", "F8", {KEY_F(8)}},
    [ACTION_FULLSCREEN] = {"Full screen", "F11", {KEY_F(11)}},
    [ACTION_TURN_BOARD] = {"Chess: play Black from below", "F5", {KEY_F(5), KEY_CONTROL('B')}},
    [ACTION_INVERSE] = {"Chess: white on black", "", {0}},
    [ACTION_ONE_SHAPE] = {"Tic-tac-toe: crosses only", "", {0}},
    [ACTION_REPLAY_TAKE_OVER] = {"Take over from here", "", {0}},
    [ACTION_WAVES] = {"Invaders: wave after wave", "", {0}},
};

// The byte that an action switches on and off, or NULL.
static uint8_t *switch_of(const Session *session, Action action)
{
    Settings *settings = &session->keeper->settings;
    switch (action) {
    case ACTION_MUTE:
        return &settings->mute;
    case ACTION_FULLSCREEN:
        return &settings->fullscreen;
    case ACTION_TURN_BOARD:
        return &settings->turn_board;
    case ACTION_INVERSE:
        return &settings->inverse;
    case ACTION_ONE_SHAPE:
        return &settings->one_shape;
    case ACTION_WAVES:
        return &settings->games[GAME_INVADERS].waves;
    default:
        return NULL;
    }
}

// Whether the action has a place here at all.
static bool belongs(const Session *session, Action action)
{
    const Host *host = session->host;
    const bool in_launcher = session->stage == STAGE_LAUNCHER;
    const bool chess = !in_launcher && session->game == GAME_SARGON;
    const bool at_board =
        session->stage == STAGE_PLAY && session->game != GAME_INVADERS && session->question.in_game;
    switch (action) {
    case ACTION_QUIT:
        return session_host_has(session, HOST_CAN_QUIT);
    case ACTION_RESUME:
        return in_launcher && session->showcases[session->game].saved;
    case ACTION_QUICK_GAME:
        return session->game != GAME_INVADERS;
    case ACTION_WATCH_LAST:
        return in_launcher && session->showcases[session->game].has_last;
    case ACTION_UNDO:
        return at_board || play_has_just_resigned(session);
    case ACTION_REDO:
    case ACTION_HINT:
        return at_board;
    case ACTION_MOVE_NOW:
        return chess && (session->question.thinking || session->hinting);
    case ACTION_RESIGN:
        return chess && session->question.wants_move;
    case ACTION_NEXT_LINE:
        return !in_launcher && session->game == GAME_CUBE && session->question.in_game;
    case ACTION_SET_UP_COLOUR:
    case ACTION_CLEAR_BOARD:
        return session->question.editing;
    case ACTION_COPY_FEN:
    case ACTION_COPY_PGN:
        return host->copy && chess && session->question.in_game;
    case ACTION_SAVE_RECORD:
        return host->save_file && session->question.in_game;
    case ACTION_SCREENSHOT:
        return host->screenshot;
    case ACTION_MUTE:
        return host->tone;
    case ACTION_FULLSCREEN:
        return host->toggle_fullscreen;
    case ACTION_REPLAY_TAKE_OVER:
        return session->stage == STAGE_REPLAY && session->game != GAME_INVADERS;
    default:
        return action < ACTION_REPLAY_START ||
               (action < ACTION_COUNT && session->stage == STAGE_REPLAY);
    }
}

// Why an action that belongs here cannot be done just now, or NULL if it can.
static const char *obstacle(const Session *session, Action action)
{
    const Record *record = session_record(session);
    if (action == ACTION_UNDO && !session->can_undo && !play_has_just_resigned(session))
        return "There is no move of yours to take back.";
    if (action == ACTION_REDO && record->played == record->length)
        return "There is no move to redo.";
    if (action == ACTION_HINT && !session->question.wants_move)
        return "A hint is for when it is your move.";
    if (action == ACTION_NEXT_LINE && cube_cabinet_line_count(&session->state.cube) == 0)
        return "No line is finished yet.";
    if (action == ACTION_REPLAY_TAKE_OVER &&
        rulebook_of(session->game)->turn(&session->state) == TURN_NOBODY)
        return "The game is over here. Step back first.";
    if (action == ACTION_WAVES && session->game == GAME_INVADERS && session->question.timed)
        return "Waves can be changed between games.";
    return NULL;
}

bool action_key_works(const Session *session, const char *name)
{
    const bool browsers =
        ascii_after(name, "Ctrl") || ascii_after(name, "F5") || ascii_after(name, "F11");
    return !browsers || session_host_has(session, HOST_CONTROL_KEYS);
}

void action_offer(const Session *session, Choices *choices, Action action)
{
    if (!belongs(session, action) || choices->count == MAX_CHOICES)
        return;
    Choice *choice = &choices->items[choices->count++];
    const uint8_t *setting = switch_of(session, action);
    PHRASE(choice->label, "%s", descriptions[action].label);
    if (action_key_works(session, descriptions[action].key_name))
        PHRASE(choice->key, "%s", descriptions[action].key_name);
    if (setting)
        PHRASE(choice->value, "%s", (*setting != 0) != (action == ACTION_MUTE) ? "on" : "off");
    choice->action = action;
    choice->disabled = obstacle(session, action) != NULL;
}

Action action_of_key(const Session *session, uint16_t key)
{
    for (Action action = 0; action < ACTION_COUNT && key != 0; action++) {
        const uint16_t *keys = descriptions[action].keys;
        if ((key == keys[0] || key == keys[1] || key == keys[2]) && belongs(session, action))
            return action;
    }
    return ACTION_NONE;
}

static GameId game_of_switch(Action action)
{
    return action == ACTION_ONE_SHAPE ? GAME_TICTACTOE
           : action == ACTION_WAVES   ? GAME_INVADERS
                                      : GAME_SARGON;
}

static void flip_switch(Session *session, Action action)
{
    uint8_t *setting = switch_of(session, action);
    *setting = !*setting;
    keeper_save_settings(session->keeper);

    if (action == ACTION_FULLSCREEN) {
        session->host->toggle_fullscreen(session->host->context);
    } else if (action == ACTION_MUTE) {
        waits_hush(session);
        session_say(session, *setting ? "Sound is off." : "Sound is on.");
    } else if (session->game == game_of_switch(action)) {
        play_redraw(session);
    }
    if (action == ACTION_TURN_BOARD)
        session_say(session, *setting ? "When you play Black, Black is at the bottom."
                                      : "White is always at the bottom.");
}

static void watch_last_game(Session *session)
{
    const Record *last = keeper_last_game(session->keeper, session->game);
    if (last) {
        session->visitor = *last;
        session_leave(session, ERRAND_REPLAY, session->game);
    }
}

static void pick(Session *session, GameId game)
{
    if (session->stage != STAGE_LAUNCHER || session->menus.depth > 0)
        return;
    if (game == session->game)
        session_leave(session, ERRAND_RESUME, game);
    session->game = game;
    session->menus.focus[0] = ACTION_NONE;
    session_announce(session, cabinet_of(game)->title);
}

// The actions that act on the game, and so close the menu that they were chosen from.
static void act_on_game(Session *session, Action action)
{
    if (!session->question.timed || action == ACTION_CONTINUE || action == ACTION_HINT)
        session->menus.depth = 0;
    switch (action) {
    case ACTION_HINT:
        session->hint_wanted = !session->hinting;
        break;
    case ACTION_MOVE_NOW:
        session->move_now = true;
        break;
    case ACTION_RESIGN:
        controls_queue(&session->controls, KEY_CONTROL_R);
        break;
    case ACTION_NEXT_LINE:
        session->line_shown = (uint8_t)((session->line_shown + 1) %
                                        (cube_cabinet_line_count(&session->state.cube) + 1));
        session->message[0] = '\0';
        break;
    case ACTION_SET_UP_COLOUR:
        session->setting_up_black = !session->setting_up_black;
        break;
    case ACTION_CLEAR_BOARD:
        __builtin_memset(session->state.chess.position.squares, NO_PIECE, SQUARE_COUNT);
        play_redraw(session);
        break;
    case ACTION_COPY_FEN:
        export_copy_fen(session);
        break;
    case ACTION_COPY_PGN:
        export_copy_record(session);
        break;
    case ACTION_SAVE_RECORD:
        export_save_record(session);
        break;
    case ACTION_SCREENSHOT:
        export_screenshot(session);
        break;
    default:
        break;
    }
}

static Errand errand_of(Action action)
{
    static const Errand errands[ACTION_COUNT] = {[ACTION_LAUNCHER] = ERRAND_LAUNCHER,
                                                 [ACTION_QUIT] = ERRAND_QUIT,
                                                 [ACTION_RESUME] = ERRAND_RESUME,
                                                 [ACTION_NEW_GAME] = ERRAND_NEW_GAME,
                                                 [ACTION_QUICK_GAME] = ERRAND_QUICK_GAME,
                                                 [ACTION_UNDO] = ERRAND_UNDO,
                                                 [ACTION_REDO] = ERRAND_REDO};
    return errands[action];
}

static bool is_among(Action action, Action first, int count)
{
    return action >= first && action < first + count;
}

void action_perform(Session *session, Action action)
{
    if (action == ACTION_NONE || !belongs(session, action))
        return;
    if (obstacle(session, action))
        session_say(session, obstacle(session, action));
    else if (errand_of(action) != ERRAND_NONE)
        session_leave(session, errand_of(action), session->game);
    else if (is_among(action, ACTION_ENTER_GAME, CARD_COUNT))
        session_leave(session, ERRAND_RESUME, (GameId)(action - ACTION_ENTER_GAME));
    else if (is_among(action, ACTION_PICK, CARD_COUNT))
        pick(session, (GameId)(action - ACTION_PICK));
    else if (is_among(action, ACTION_ANSWER, MAX_CHOICES) && session->menus.depth == 0)
        controls_answer(session, (uint8_t)(action - ACTION_ANSWER));
    else if (action == ACTION_MENU || (action >= ACTION_HELP && action <= ACTION_BACK))
        menus_navigate(session, action);
    else if (action == ACTION_WATCH_LAST)
        watch_last_game(session);
    else if (switch_of(session, action))
        flip_switch(session, action);
    else if (action >= ACTION_REPLAY_START)
        replay_control(session, action);
    else if (action >= ACTION_CONTINUE)
        act_on_game(session, action);
}
