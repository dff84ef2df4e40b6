// Everything that the player can ask of the shell is one row of a table. Menus, the key bar, the
// keys and their help all follow from the rows.
#ifndef SHELL_SESSION_ACTION_ROW_H
#define SHELL_SESSION_ACTION_ROW_H

#include "shell/draw/input.h"
#include "shell/record/game_type.h"

typedef struct Session Session;

// Only an action that other code refers to needs a name. A game's are ACTION_OWN and the next few.
enum {
    ACTION_PICK = ACTIONS_FOR_HOSTS, // with a card's index
    ACTION_ANSWER,                   // with an answer's index
    ACTION_ROW,                      // with its place among those that a page lists
    ACTION_FORM,                     // with a row of the dialog that starts a game
    ACTION_START,
    ACTION_QUIT,
    ACTION_NEW_GAME,
    ACTION_LOAD,  // goes on with the session's incoming record
    ACTION_WATCH, // replays it
    ACTION_RESTORE,
    ACTION_SHOW_GAME,
    ACTION_STUDY,     // the incoming record: see STUDY_AT()
    ACTION_SHOW_STEP, // of the game that is studied
    ACTION_REDRAW,    // has no row: the flow is just entered again
    ACTION_OWN,
    ACTION_UNNAMED = ACTION_OWN + 12
};

// The lists in which an action can be offered.
typedef enum {
    LIST_LAUNCHER,
    LIST_MENU,
    LIST_HELP,
    LIST_SETTINGS,
    LIST_TEXT,
    LIST_NOTICE,
    LIST_SCORES,
    LIST_GAMES,
    LIST_FILED_GAMES,
    LIST_ONE_GAME,
    LIST_ERASE,
    LIST_FOLDER,
    LIST_PASTE,
    LIST_PROGRESS,
    LIST_NAME,
    LIST_NOTES,
    LIST_REPLAY,
    LIST_START,
    LIST_RESULT,
    LIST_GIVE_UP,
    LIST_DRAW_OFFER,
    LIST_SHARE,
    LIST_OWN_PAGE,
    LIST_STEPS,
    LIST_OWN, // which the game's view draws itself
    BAR_OF_LAUNCHER,
    BAR_OF_GAME,
    BAR_OF_PAGE,
    BAR_OF_TABLE, // Today's, where it is drawn in shapes
    BAR_OF_HEADER,
    LIST_COUNT
} ActionList;

// What an action may need to be true.
enum {
    IN_LAUNCHER = 1 << 0,
    IN_PLAY = 1 << 1,
    IN_REPLAY = 1 << 2,
    IN_PAGE = 1 << 3,
    IN_GAME = 1 << 4, // the screen shows a record
    BOARD_GAME = 1 << 5,
    THINKING = 1 << 6,
    CAN_QUIT = 1 << 7,
    CAN_COPY = 1 << 8,
    CAN_SAVE_FILES = 1 << 9,
    CAN_SCREENSHOT = 1 << 10,
    CAN_SOUND = 1 << 11,
    CAN_FILL_SCREEN = 1 << 12,
    CAN_OPEN_FILES = 1 << 13,
    IN_TODAY = 1 << 14,
    IN_ORIGINAL = 1 << 15,
    CAN_DRAW = 1 << 16, // the host has shapes
    EDITING = 1 << 17,
    IN_STUDY = 1 << 18,
};

// A table of these ends at a row that does nothing.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order in which rows are written
typedef struct {
    const char *label;
    uint8_t id;
    uint8_t ranks[LIST_COUNT]; // its place in each list, lowest first; 0 where it is not offered
    uint16_t keys[3];          // unless the first is 0, the first that the host has is shown
    uint16_t plain_keys[2];    // for where no game or page reads the keyboard
    const char *icon;          // of icons.h; it needs one for a bar
    bool primary;
    bool once;          // holding its key does it no more than pressing
    const char *help;   // on the page of keys
    const char *joiner; // that help shares the line of the key before, after this

    unsigned needs;
    bool (*applies)(const Session *session);         // a further need, or NULL
    const char *(*obstacle)(const Session *session); // why it cannot be done just now; or NULL
    void (*tell_value)(const Session *session, Buffer *out); // beside the label; or NULL

    bool (*is_on)(const Session *session); // for a switch that is no setting; or NULL
    void (*perform)(Session *session);
    void (*perform_with)(Session *session, int argument);
    int argument;       // for a row with no id; one with an id gets the action's own
    bool leaves_screen; // it is performed once the flow, launcher or replay has returned
    bool keeps_view;    // though it does: the cursor, and the board as it is turned
    bool closes_pages;  // unless that would set a clock going

    const OptionRow *setting; // which it takes to the next value before it is performed
    bool inverted;            // the label names the setting's opposite
    const char *said[2];      // on switching to no, and to yes; or NULL
} ActionRow;

typedef struct {
    const ActionRow *row;
    const GameType *owner; // or NULL. Only its switches work outside its own game
    Action action;
} ActionEntry;

typedef struct {
    ActionEntry entries[UINT8_MAX - ACTION_UNNAMED];
    int count;
} ActionTable;

#endif
