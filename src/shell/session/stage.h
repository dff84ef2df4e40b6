// The game on the screen, and the half of a game's descriptor that shows it: its story and help,
// the way into its flow, and what its screen means at each moment.
#ifndef SHELL_SESSION_STAGE_H
#define SHELL_SESSION_STAGE_H

#include "machine/cells.h"
#include "shell/archive/archive.h"
#include "shell/session/action_row.h"
#include "shell/session/question.h"

typedef struct {
    bool wanted, searching, found;
    uint16_t move;
} Hint;

// The latest change of the board, for Today to show as it happens.
typedef struct {
    GameState before;
    uint32_t began, age; // in the game's time. With no change, the age is great
    bool fresh;          // no frame has shown it yet
    bool by_hand;        // the pointer has carried the piece there itself
} Motion;

// What screen readers have been told, so that they hear only what is new.
typedef struct {
    char remark[STATUS_SIZE];
    int topic, turn; // each from 1
    uint8_t seconds_left;
    bool short_of_time;
} Told;

// A game's own, for as long as the session lasts. It is all zero at first.
typedef struct {
    _Alignas(uint64_t) uint8_t bytes[4096];
} Notepad;

typedef enum { STUDY_REVIEW, STUDY_ANALYSIS, STUDY_WHY, STUDY_MANNERS } StudyManner;

typedef struct PageRow PageRow;
typedef struct TodayView TodayView;

typedef struct {
    const GameType *type;
    GameState state;   // the flow's, which is a move ahead of the record until that is reported
    Archive *archive;  // for settings and scores
    unsigned features; // the host's
    bool watched;      // nobody is playing
    Screen screen;
    Question question;
    Hint hint;
    bool hurried;       // the search is to end
    uint8_t scratch[8]; // the game's own: zero whenever the position or the hint has changed
    int depth;          // that a search has finished, or 0
    uint16_t best_move;
    bool dealt; // a game is on the board, and not the questions before one
    char names[MAX_OPTION_TEXTS]
              [OPTION_TEXT_SIZE]; // as typed, where the flow has the nearest ASCII
    Told told;

    // The rest is Today's.
    const Record *record; // NULL for a game that plays itself in the launcher
    int step;             // how many of its moves the state is after
    Motion motion;
    Notepad *notepad;
    void *study; // the game's own, while it is being studied; else NULL
    StudyManner manner;
    bool searching;  // for the study
    uint8_t kept[8]; // the game's own, for as long as this game is on the screen
    char typed[16];  // of a move
    uint8_t cursor;  // if the keys have put it somewhere; else NO_CELL
    uint8_t answer;  // the one in focus, or NO_FOCUS
    uint8_t pointed; // that, or the cell under the pointer
    bool dropped;    // the cell that is on its way was reached by dragging
    bool offered;    // the dialog that starts a game has been opened
    bool resting;    // after a move, so that it can be seen
    bool running;    // a game in real time is no longer waiting for the player
    uint32_t waited; // for the move that is due

    bool borrows_today; // for this screen alone, so that it is not the look last used
} Stage;

// One or more lines of a panel's text. A table of them ends at one with no text.
typedef struct {
    const char *text;
    unsigned needs, lacks; // features of the host's, for the line to be shown
} HelpText;

struct Screens {
    CardFace face;
    const HelpText *help;
    const TodayView *today;   // or NULL
    const ActionRow *actions; // or NULL
    const PageRow *page;      // its PAGE_OWN, or NULL
    bool needs_height;        // its original screen suits any host with HOST_TALL, and no other
    const char *step_name;    // in a replay: "Move"

    // Puts the state before the game's first question, with the options last played.
    void (*prepare)(Stage *stage);

    // Gives the state the player's looks, draws it whole in the view that suits, and says where.
    Screen (*draw)(Stage *stage);

    // Enters the flow. It returns when told to leave, or when the player leaves by its own keys.
    void (*run)(Stage *stage, const Opponent *opponent);

    void (*ask)(const Stage *stage, Question *question);

    // Adds the game's marks to the frame, and its status, most often by ADVISE().
    void (*annotate)(const Stage *stage, Frame *frame);

    // Takes the options that the player is choosing on the screen, if any. May be NULL.
    void (*read_options)(const Stage *stage, Options *options);

    // What a quick game would be: "level 2, you begin".
    void (*tell_options)(const Options *options, Buffer *out);

    // The launcher's game that plays itself: its next move, and the ticks from one to the next.
    uint16_t (*demo_move)(const GameState *state, int step);
    int demo_ticks;
};

// The members that each game must have, for one whose functions bear the members' names.
#define COMMON_SCREENS                                                                             \
    .help = help, .prepare = prepare, .draw = draw, .run = run, .ask = ask, .annotate = annotate,  \
    .tell_options = tell_options, .demo_move = demo_move

#define CELL_SCREEN ((Screen){.kind = SCREEN_CELLS, .video = (const uint8_t *)&cell_screen})

// Sets the status line, unless the shell has something to say there.
#define ADVISE(frame, ...) ((frame)->status[0] ? (void)0 : PHRASE((frame)->status, __VA_ARGS__))

// Whether the host gets the game's cell view, and not its original screen.
bool stage_uses_cells(const Stage *stage);

void stage_draw(Stage *stage);

// Before the state changes by a move, or by several.
void stage_begin_motion(Stage *stage);

// What was found or shown for one position does not hold for the next.
void stage_forget(Stage *stage);

// The game's options as last played.
Options *stage_last_options(const Stage *stage);

// One of the game's looks.
bool stage_look(const Stage *stage, int look);

// That of the player's piece letters; and a move that they have typed for the stage's state.
Language stage_language(const Stage *stage);
const char *stage_read_typed(const Stage *stage, const char *text, uint16_t *move);

void stage_write_help(const Stage *stage, const HelpText *lines, Buffer *out);

// For the status: that the computer thinks, and how far it has come.
void stage_advise_thinking(const Stage *stage, const char *name, Frame *frame);

// Marks a cell of the question's board.
void stage_mark(const Stage *stage, Frame *frame, MarkKind kind, uint8_t cell);

#endif
