// The parts of a session, each with a state and functions of its own. Input changes them through
// actions, and the frame is made from them.
#ifndef SHELL_SESSION_STATE_H
#define SHELL_SESSION_STATE_H

#include "shell/archive/game_file.h"
#include "shell/archive/intake.h"
#include "shell/record/filter.h"
#include "shell/session/controls.h"
#include "shell/session/demo.h"
#include "shell/session/game.h"
#include "shell/session/host.h"
#include "shell/session/menus.h"
#include "shell/session/replay.h"

typedef enum { SCENE_LAUNCHER, SCENE_PLAY, SCENE_REPLAY, SCENE_STUDY } Scene;

// The game's time is the host's, less the time for which the game stood still.
typedef struct {
    uint32_t stood_still;
    uint32_t turn_due;              // in the game's time
    uint32_t polled_at, retried_at; // in the host's
} Clock;

typedef struct {
    Demo demos[MAX_GAMES];
    bool unwatched; // the host lost the focus, and nothing has come from it since
} Launcher;

// Which of the archive's games are listed.
typedef struct {
    GameFilter filter; // but for the name, which is the page's field
    bool by_opponent;  // only those that count in this table of the filter's game
    int score_table;
    GameId picked;
} Selection;

typedef enum { IMPORT_IDLE, IMPORT_ADDING, IMPORT_STORING } ImportStage;

typedef struct {
    Browsed browsed;
    ImportStage stage;
    GameFile file; // the one last opened
    Intake intake;
} Imports;

typedef struct {
    bool only_position;
    bool has_arrived;     // the game that is about to be shown came as a link
    uint64_t stamp;       // of what `link` was written from
    char link[LINK_SIZE]; // empty if there is none to show
    bool is_too_long;
} Sharing;

// Where the player was before setting up a position, or studying.
typedef struct {
    const GameType *type;
    Scene scene;
    Look look;
    bool dealt;
    int32_t step;
} WayBack;

// Large: give it static storage.
struct Session {
    const Host *host;
    Archive *archive;
    bool seeded;
    uint16_t seed;
    ActionTable actions;

    Look look; // never LOOK_UNSET, though a game or the host may lack Today
    Scene scene;
    Action pending; // to be performed once the scene has returned
    WayBack way_back;

    Stage stage; // in the launcher, only its type counts: the one that is picked
    Launcher launcher;
    Replay replay;
    Controls controls;
    Hand hand;
    Bounds pressed; // the target on which the pointer last went down
    Menus menus;
    Messages messages;
    Clock clock;
    Selection selection;
    Imports imports;
    Sharing sharing;
    Notepad notepads[MAX_GAMES];

    Frame frame;
    uint64_t fingerprint; // of the frame last presented

    // These come last, and are not cleared, so that most of their memory is never touched.
    Drawing drawing;
    Record incoming;       // about to be played or watched
    Record watched;        // or studied
    Record line;           // the moves that a study has on the board
    Record draft;          // of the game that the dialog would start
    Game games[MAX_GAMES]; // the latest of each kind: it can be resumed even if nothing is stored
};

// The stage's type as a number, and its game.
int session_index(const Session *session);
Game *session_game(const Session *session);

// The record of the game on screen, whether it is played or watched.
const Record *session_record(const Session *session);

bool session_has_incoming(const Session *session);

// Whether the replay is of the game in progress itself, which is how the Original shows one that
// has ended off the board.
bool session_replays_own_ending(const Session *session);

unsigned session_features(const Session *session);
// Whether this host can show that game in Today.
bool session_has_today(const Session *session, const GameType *type);
bool session_is_today(const Session *session);
bool session_has_shapes(const Session *session);
// Whether Today shows a position of the game in progress other than the last.
bool session_looks_back(const Session *session);

// For this session, and to begin the next with. LOOK_UNSET takes the one last used, or else
// `usual`.
void session_use_look(Session *session, Look look, Look usual);

// Changes to Today for a record that the Original cannot show.
void session_suit_look(Session *session, const Record *record);

// The host's clock, and the game's.
uint32_t session_now(const Session *session);
uint32_t session_game_time(const Session *session);

// Makes every wait say to leave, until the action has been performed.
void session_defer(Session *session, Action action);

// What belonged to the screen before does not outlast it.
void session_clear_screen(Session *session, bool keep_view);

// Has the screen drawn again, after its looks or its view has changed.
void session_redraw(Session *session);

// Takes on what other copies have stored.
void session_refresh(Session *session);

// Goes on with the incoming record, or shows it again if it is over.
void session_take_incoming(Session *session);

void session_sound(const Session *session, const Note *notes);

// Cuts off the note that is sounding.
void session_hush(Session *session);

// Opens a page that says what happened.
void session_show_notice(Session *session, const char *text);

#endif
