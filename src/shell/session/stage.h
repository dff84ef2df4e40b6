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
} Stage;

// One or more lines of a panel's text. A table of them ends at one with no text.
typedef struct {
    const char *text;
    uint16_t key; // it is left out where the host does not pass this on; or 0
} HelpText;

struct Screens {
    CardFace face;
    const HelpText *help;
    const ActionRow *actions; // or NULL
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

// What was found or shown for one position does not hold for the next.
void stage_forget(Stage *stage);

// The game's options as last played.
Options *stage_last_options(const Stage *stage);

// One of the game's looks.
bool stage_look(const Stage *stage, int look);

// Marks a cell of the question's board.
void stage_mark(const Stage *stage, Frame *frame, MarkKind kind, uint8_t cell);

#endif
