// A cabinet is what the shell builds around one game: its story and help, the way into its flow,
// and what its screen means at each moment. A new game needs one of these and a Rulebook.
#ifndef SHELL_SESSION_CABINET_H
#define SHELL_SESSION_CABINET_H

#include "machine/cells.h"
#include "shell/session/session.h"

#define CELL_SCREEN ((Screen){.kind = SCREEN_CELLS, .video = (const uint8_t *)&cell_screen})

typedef struct {
    const char *title;       // at most 16 characters
    const char *credit;      // at most 40 characters
    const char *credit_utf8; // NULL if it has no accents
    const char *history;
    const char *help; // a panel's text

    // Puts the state before the game's first question, with the options last played.
    void (*prepare)(Session *session);

    // Gives a state the player's looks, draws it whole, and says where.
    Screen (*draw)(const Session *session, GameState *state);

    // Enters the flow. It returns for an errand, or when the player leaves by the game's own keys.
    void (*run)(Session *session);

    void (*ask)(const Session *session, Question *question);

    // Adds the game's marks and status to the frame.
    void (*annotate)(Session *session, Frame *frame);

    // What a quick game would be: "level 2, you begin".
    void (*tell_options)(const GameOptions *options, Buffer *out);

    // The launcher's game that plays itself: its next move, and the ticks from one to the next.
    uint16_t (*demo_move)(const GameState *state, int step);
    int demo_ticks;
} Cabinet;

extern const Cabinet chess_cabinet, tictactoe_cabinet, cube_cabinet, invaders_cabinet;

const Cabinet *cabinet_of(GameId game);

size_t cabinet_video_size(ScreenKind kind);

int cube_cabinet_line_count(const Cube *game);

// The score as it would be if it did not wrap.
uint32_t invaders_cabinet_score(const Invaders *game);

#endif
