// The parts of a frame as shapes, for a host that has no buttons and no text of its own.
#ifndef SHELL_DRAW_FRAME_VIEWS_H
#define SHELL_DRAW_FRAME_VIEWS_H

#include "shell/draw/widgets.h"

// Leaves a place for the picture of each card.
void launcher_draw_shapes(Drawing *drawing, const Frame *frame, Bounds pictures[MAX_CARDS]);
// An original screen, with the status, the answers and the bar.
void original_draw(Drawing *drawing, const Frame *frame);
// Over all else, which then takes no input.
void panel_draw(Drawing *drawing, const Frame *frame);

#endif
