// The ways to show 3D noughts and crosses. Each draws from the state alone.
#ifndef GAMES_CUBE_VIEW_H
#define GAMES_CUBE_VIEW_H

#include "games/cube/rules.h"
#include "machine/area.h"

typedef struct {
    // Draws the whole screen for any state. `levels` is how many the menu offers.
    void (*draw)(const Cube *game, uint8_t levels);

    // The parts, for redrawing only what has changed.
    void (*draw_move)(const Cube *game); // the latest mark and its name
    void (*draw_prompt)(const Cube *game);

    // Changes to the prompt that pass, and are no part of the state.
    void (*echo)(uint8_t keys_before, char key);
    void (*add_dot)(uint8_t dots_before);
    void (*say_taken)(uint8_t cell);
    void (*clear_prompt)(void); // for a game that is only watched

    // Where a cell's box is, a level in the menu, and the Y or the N of either question.
    void (*cell_area)(uint8_t cell, ScreenArea *area);
    void (*level_area)(uint8_t level, ScreenArea *area);
    void (*answer_area)(bool yes, ScreenArea *area);
} CubeView;

// The Original, in spectrum_video.
extern const CubeView cube_spectrum_view;

// In cell_screen: the same layout, with two columns for each of the Spectrum's.
extern const CubeView cube_cells_view;

// In trs80_video, but for its last row. It has no `clear_prompt` and no `answer_area`.
extern const CubeView cube_trs80_view;

#endif
