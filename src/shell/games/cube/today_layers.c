// The three floors lie flat, in a column or in a row, and the cube has the room that is left. They
// are evenly spaced, so every line of the cube is straight here too.
#include "shell/draw/phrase.h"
#include "shell/games/cube/today.h"

#define MARK_MILLISECONDS 220.0
#define LARGEST_CELL      76.0
#define LEAST_FOR_CUBE    0.42 // of the room

typedef struct {
    Bounds first; // floor
    Vector step;  // to the next
    Bounds cube;
} Plan;

static double cell_side(double along, double across)
{
    return min_of(min_of(max_of(min_of((along - 2 * LEAST_FLOOR_GAP) / 9, TARGET), along / 9.6),
                         max_of(TARGET, across * (1 - LEAST_FOR_CUBE) / 3)),
                  LARGEST_CELL);
}

static Plan plan_for(Bounds room)
{
    const bool in_column = cell_side(room.height, room.width) + 0.5 >=
                           min_of(cell_side(room.width, room.height), TARGET + 12);
    const double along = in_column ? room.height : room.width;
    const double floor = 3 * cell_side(along, in_column ? room.width : room.height);
    const double step = floor + min_of((along - 3 * floor) / 2, floor / 6);
    const Vector middle = bounds_centre((in_column ? cut_right : cut_bottom)(&room, floor, GAP));
    const Vector by = {in_column ? 0 : step, in_column ? step : 0};
    return (Plan){bounds_around((Vector){middle.x - by.x, middle.y - by.y}, floor, floor), by,
                  room};
}

static Bounds cell_bounds(const Plan *plan, int cell)
{
    const int layer = cell / CELLS_IN_LAYER;
    Bounds bounds = bounds_cell(plan->first, 3, 3, cell % CELLS_IN_LAYER, 0);
    bounds.x += layer * plan->step.x;
    bounds.y += layer * plan->step.y;
    return bounds;
}

static void draw_threats(const Stage *stage, Drawing *drawing, Bounds bounds, uint8_t cell)
{
    const double radius = bounds.width * 0.17;
    for (int corner = 0; corner < 2; corner++) {
        const uint8_t mark = corner ? CUBE_X : CUBE_O;
        const int count = cube_threats_at(stage, cell, mark);
        const Bounds badge =
            bounds_around((Vector){bounds.x + bounds.width * (corner ? 0.73 : 0.27),
                                   bounds.y + bounds.height * 0.7},
                          2 * radius, 2 * radius);
        char number[4];
        PHRASE(number, "%d", count);
        if (count == 0)
            continue;
        draw_box(drawing, badge, corner ? 2 : radius, FILL(cube_colour(drawing->theme, mark)));
        draw_label(drawing, badge, number,
                   BOLD_TEXT(1.4 * radius, drawing->theme->card, ALIGN_CENTRE));
    }
}

static void draw_floor_cell(const Stage *stage, Drawing *drawing, Bounds bounds, uint8_t cell)
{
    const Theme *theme = drawing->theme;
    const Bounds face = bounds_inset(bounds, 1);
    draw_box(drawing, face, 6, FILL(theme->card));
    if (cell == CUBE_OF(&stage->state)->last)
        draw_box(drawing, face, 6, FILL(faded(theme->accent, 0.35)));
    if (cell == stage->pointed)
        draw_box(drawing, face, 6, FILL(faded(theme->text, 0.1)));
    drawing_add_area(drawing, (HitArea){HIT_CELL, cell, .bounds = bounds});
}

static void draw_contents(const Stage *stage, Drawing *drawing, Bounds bounds, uint8_t cell,
                          double progress)
{
    const Theme *theme = drawing->theme;
    const Cube *game = CUBE_OF(&stage->state);
    const uint8_t mark = game->cells[cell];
    const double radius = bounds.width * 0.3 * (cell == game->last ? blend(0.4, 1, progress) : 1);
    if (mark != CUBE_EMPTY)
        draw_mark(drawing, bounds_centre(bounds), radius, mark == CUBE_O, cube_colour(theme, mark));
    else
        draw_label(drawing, (Bounds){bounds.x + 6, bounds.y + 5, bounds.width - 8, 12},
                   (char[]){CUBE_LETTER(cell), CUBE_DIGIT(cell), '\0'},
                   PLAIN_TEXT(clamp_to(bounds.width / 5, 10, 13), theme->faint, ALIGN_LEFT));
    draw_threats(stage, drawing, bounds, cell);
    if (stage->hint.found && stage->hint.move == cell)
        draw_box(drawing, bounds_inset(bounds, 3), 6, STROKE(theme->good, 4));
    if (cell == stage->cursor)
        draw_focus(drawing, bounds, 6);
}

// Of the finished lines that cross floors, only the newest are drawn here: the cube has them all.
static void draw_lines(const Stage *stage, Drawing *drawing, const Plan *plan)
{
    const Cube *game = CUBE_OF(&stage->state);
    for (uint8_t line = 0; line < CUBE_LINES; line++) {
        const uint8_t *cells = cube_lines[line], owner = cube_line_owner(game->cells, line);
        const Vector from = bounds_centre(cell_bounds(plan, cells[0])),
                     to = bounds_centre(cell_bounds(plan, cells[2]));
        const Rgba pointed = cube_line_colour(stage, drawing->theme, line);
        const bool is_flat = cells[0] / CELLS_IN_LAYER == cells[2] / CELLS_IN_LAYER;
        if (owner != CUBE_EMPTY && (is_flat || cube_line_has(line, game->last)))
            draw_line(
                drawing, from, to,
                STROKE(faded(cube_colour(drawing->theme, owner), 0.3), plan->first.width / 14));
        if (pointed)
            draw_line(drawing, from, to,
                      STROKE(faded(pointed, 0.8), stage->scratch[LINE_SHOWN] ? 5 : 2));
    }
}

// Where the floors all but touch, this is what tells them apart.
static void draw_frame(Drawing *drawing, const Plan *plan, int layer)
{
    const Bounds floor = bounds_around(bounds_centre(cell_bounds(plan, layer * CELLS_IN_LAYER + 4)),
                                       plan->first.width, plan->first.width);
    draw_box(drawing, floor, 7, (Paint){drawing->theme->edge, drawing->theme->faint, .line = 3});
}

void cube_draw_today(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    if (!stage->record) {
        cube_draw_solid(stage, drawing, places->board);
        return;
    }
    const Plan plan = plan_for(places->board);
    const double progress = drawing_progress(drawing, stage->motion.age, MARK_MILLISECONDS);
    cube_draw_solid(stage, drawing, plan.cube);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        draw_frame(drawing, &plan, layer);
    for (uint8_t cell = 0; cell < CUBE_CELLS; cell++)
        draw_floor_cell(stage, drawing, cell_bounds(&plan, cell), cell);
    draw_lines(stage, drawing, &plan);
    for (uint8_t cell = 0; cell < CUBE_CELLS; cell++)
        draw_contents(stage, drawing, cell_bounds(&plan, cell), cell, progress);
    for (int side = 0; side < 2 && !stage->study; side++)
        draw_mark(drawing, bounds_centre(places->badges[side]), places->badges[side].width * 0.42,
                  side == 0, drawing->theme->sides[side]);
}
