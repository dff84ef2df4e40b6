// One player's time with the program, from the launcher through any number of games.
//
// A game's flow is in charge while it runs, and the shell works only inside the flow's waits. What
// cannot be done from there, such as an undo, becomes an errand: every wait then says to leave, the
// flow returns, and session_run() does the errand and enters a flow again.
#ifndef SHELL_SESSION_SESSION_H
#define SHELL_SESSION_SESSION_H

#include "machine/spectrum.h"
#include "shell/record/rulebook.h"
#include "shell/session/host.h"
#include "shell/session/launch.h"
#include "shell/session/question.h"

typedef enum { STAGE_LAUNCHER, STAGE_PLAY, STAGE_REPLAY } Stage;

typedef enum {
    ERRAND_NONE,
    ERRAND_LAUNCHER,
    ERRAND_NEW_GAME,
    ERRAND_QUICK_GAME,
    ERRAND_RESUME, // or else a new game
    ERRAND_LOAD,   // go on with the visitor
    ERRAND_REPLAY, // watch the visitor
    ERRAND_UNDO,
    ERRAND_REDO,
    ERRAND_REDRAW,
    ERRAND_QUIT
} Errand;

typedef enum { PAGE_MENU, PAGE_HELP, PAGE_KEYS, PAGE_SETTINGS, PAGE_SCORES, PAGE_NOTICE } Page;

// The pages that are open, one over another. No page is open twice.
typedef struct {
    Page pages[PAGE_NOTICE + 1];
    uint8_t depth;
    Action focus[PAGE_NOTICE + 2]; // by depth, the launcher's first; ACTION_NONE for the top choice
    char notice[KEEPER_NOTICE_SIZE];
} Menus;

#define MAX_QUEUED 64

typedef struct {
    Event queue[MAX_QUEUED]; // for the flow, oldest first
    uint8_t queued;

    bool cursor_shown;
    bool hovering;   // it was the pointer that put it there
    uint8_t cursor;  // a cell, or NO_CELL for the board's home
    uint8_t answer;  // the one in focus, or NO_FOCUS
    uint8_t pressed; // the cell on which the pointer's button went down, or NO_CELL

    uint8_t held;   // the HELD_ keys that are down
    uint8_t tapped; // and those that were at some time since the last turn
} Controls;

// Each game's latest record stays here, so that it can be resumed even if nothing can be stored.
typedef struct {
    Record record;
    bool unfinished;
    bool unsaved;
} Slot;

typedef struct {
    int32_t step, steps; // a step is a move, or one turn of Invaders
    int move, turn;      // where the next step is in the record
    uint8_t speed;
    bool paused;
} Replay;

// A game that plays itself in the launcher, and what there is of the player's own.
typedef struct {
    GameState state;
    int step;
    int rest; // ticks until the next step
    Screen screen;
    uint8_t video[SPECTRUM_VIDEO_BYTES];
    bool saved, has_last;
} Showcase;

// About half a megabyte: give it static storage.
typedef struct Session {
    const Host *host;
    Keeper *keeper;
    Opponent opponent;
    bool seeded;
    uint16_t seed;

    Stage stage;
    GameId game; // in the launcher, the one that is picked
    Errand errand;
    GameId errand_game;
    Record visitor; // a record that is about to be played or watched
    Record opened;  // where a file is read, since it may prove bad

    GameState state;    // the flow's
    GameState recorded; // what the record has come to, which lags by a move until that is reported
    bool can_undo;
    bool resigned; // from the latest game of chess
    Slot slots[GAME_COUNT];
    Question question;
    Screen screen;
    bool tall;    // SARGON has the blocks view
    bool cells;   // the other games have their cell views
    bool opening; // a loading picture is up

    bool hint_wanted, hinting, has_hint;
    uint16_t hint;
    char hint_text[STATUS_SIZE];
    bool move_now;
    uint8_t line_shown; // of the cube's finished lines, from 1; or 0
    bool setting_up_black;

    // The game's time is the host's, less the time for which the game stood still.
    uint32_t stood_still;
    uint32_t turn_due;  // in the game's time
    uint32_t polled_at; // in the host's

    char message[STATUS_SIZE];
    uint32_t message_since;
    char announcement[sizeof((Frame *)0)->announcement];
    uint32_t announcement_count;
    bool announcement_shown;

    Controls controls;
    Menus menus;
    Replay replay;
    Showcase showcases[GAME_COUNT];
    bool unwatched; // the host lost the focus, and nothing has come from it since

    Frame frame;
    uint64_t fingerprint; // of the frame last presented
} Session;

// The functions of machine.h must lead to this session, through waits.h and play.h, while these
// run.
void session_run(Session *session, const Host *host, const Launch *launch);
const Frame *session_last_frame(Session *session, const Launch *launch);

void session_leave(Session *session, Errand errand, GameId game);
bool session_host_has(const Session *session, unsigned feature);

// The host's clock, and the game's.
uint32_t session_now(const Session *session);
uint32_t session_game_time(const Session *session);

// The record of the game on screen, whether it is played or watched.
const Record *session_record(const Session *session);

// Tells screen readers; and shows the text in the status line for a while as well.
void session_announce(Session *session, const char *text);
void session_say(Session *session, const char *text);

#endif
