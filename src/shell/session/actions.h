// Everything that the player can ask of the shell itself. Menus, the key bar, keys and the gamepad
// all come here, so an action has one name, one key and one rule for when it can be done.
#ifndef SHELL_SESSION_ACTIONS_H
#define SHELL_SESSION_ACTIONS_H

#include "shell/session/session.h"

enum {
    ACTION_PICK = ACTION_ENTER_GAME + CARD_COUNT, // plus a card's index
    ACTION_ANSWER = ACTION_PICK + CARD_COUNT,     // plus an answer's index
    ACTION_HELP = ACTION_ANSWER + MAX_CHOICES,
    ACTION_KEYS,
    ACTION_SETTINGS,
    ACTION_SCORES,
    ACTION_BACK,
    ACTION_CONTINUE,
    ACTION_QUIT,

    ACTION_RESUME,
    ACTION_NEW_GAME,
    ACTION_QUICK_GAME,
    ACTION_WATCH_LAST,

    ACTION_UNDO,
    ACTION_REDO,
    ACTION_HINT,
    ACTION_MOVE_NOW,
    ACTION_RESIGN,
    ACTION_NEXT_LINE,
    ACTION_SET_UP_COLOUR,
    ACTION_CLEAR_BOARD,

    ACTION_COPY_FEN,
    ACTION_COPY_PGN,
    ACTION_SAVE_RECORD,
    ACTION_SCREENSHOT,

    ACTION_MUTE,
    ACTION_FULLSCREEN,
    ACTION_TURN_BOARD,
    ACTION_INVERSE,
    ACTION_ONE_SHAPE,
    ACTION_WAVES,

    ACTION_REPLAY_START,
    ACTION_REPLAY_BACK,
    ACTION_REPLAY_PAUSE,
    ACTION_REPLAY_STEP,
    ACTION_REPLAY_END,
    ACTION_REPLAY_SLOWER,
    ACTION_REPLAY_FASTER,
    ACTION_REPLAY_TAKE_OVER,

    ACTION_COUNT
};

// Does nothing if it cannot be done now, or is no action at all.
void action_perform(Session *session, Action action);

// The action that a key stands for now, or ACTION_NONE.
Action action_of_key(const Session *session, uint16_t key);

// Whether this host passes on the key whose name the text begins with.
bool action_key_works(const Session *session, const char *name);

// Adds the action to a list, unless it has no place in this game or on this host.
void action_offer(const Session *session, Choices *choices, Action action);

#endif
