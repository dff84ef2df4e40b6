// The cube in perspective: three glass floors, a ball for each mark and a rod for each finished
// line. Balls and halves of rods are drawn from the farthest to the nearest.
#include "shell/games/cube/today.h"

// Lengths are in cells, and angles in turns.
#define EYE_DISTANCE 11.0
#define FLOOR_HEIGHT 1.5
#define FLOOR_REACH  1.45
#define BALL_RADIUS  0.26
#define RESTING_YAW  (-0.05)
#define RESTING_TILT 0.066
#define SPAN_ACROSS  4.9 // that it takes, however it is turned
#define SPAN_DOWN    5.3

typedef struct {
    Vector centre;
    double scale, yaw_sine, yaw_cosine, tilt_sine, tilt_cosine;
} Camera;

typedef struct {
    Vector at;
    double nearness, size; // `size` is that of a cell there
} Projected;

typedef struct {
    double nearness;
    uint8_t cell, other; // a ball has no other
    Rgba colour;
    double thickness;
} Part;

static Projected project(const Camera *camera, double x, int layer, double z)
{
    const double y = (layer - 1) * FLOOR_HEIGHT;
    const double across = x * camera->yaw_cosine + z * camera->yaw_sine,
                 toward = z * camera->yaw_cosine - x * camera->yaw_sine;
    const double down = y * camera->tilt_cosine + toward * camera->tilt_sine,
                 nearness = toward * camera->tilt_cosine - y * camera->tilt_sine;
    const double size = camera->scale * EYE_DISTANCE / (EYE_DISTANCE - nearness);
    return (Projected){
        {camera->centre.x + across * size, camera->centre.y + down * size}, nearness, size};
}

static Projected project_cell(const Camera *camera, int cell)
{
    const int row = cell / 3 % 3;
    return project(camera, cell % 3 - 1, cell / CELLS_IN_LAYER, row - 1);
}

static void draw_floor(const Stage *stage, Drawing *drawing, const Camera *camera, int layer)
{
    const Theme *theme = drawing->theme;
    const double far = FLOOR_REACH;
    const Vector corners[] = {
        project(camera, -far, layer, -far).at, project(camera, far, layer, -far).at,
        project(camera, far, layer, far).at, project(camera, -far, layer, far).at};
    draw_polygon(drawing, corners, 4,
                 (Paint){faded(theme->faint, 0.13), faded(theme->faint, 0.7), .line = 1.2});
    for (int i = 0; i < 2; i++) {
        const double at = i - 0.5;
        draw_line(drawing, project(camera, at, layer, -far).at, project(camera, at, layer, far).at,
                  STROKE(faded(theme->faint, 0.35), 1));
        draw_line(drawing, project(camera, -far, layer, at).at, project(camera, far, layer, at).at,
                  STROKE(faded(theme->faint, 0.35), 1));
    }
    if (stage->record)
        draw_label(drawing,
                   bounds_around(project(camera, -far - 0.16, layer, far + 0.1).at, 20, 20),
                   (char[]){(char)('A' + layer), '\0'},
                   BOLD_TEXT(clamp_to(camera->scale / 4, 10, 18), theme->faint, ALIGN_CENTRE));
}

static void draw_ball(const Stage *stage, Drawing *drawing, const Camera *camera, uint8_t cell)
{
    const Theme *theme = drawing->theme;
    const Cube *game = CUBE_OF(&stage->state);
    const Projected ball = project_cell(camera, cell);
    const uint8_t mark = game->cells[cell];
    const double radius = ball.size * BALL_RADIUS;
    const bool is_hinted = stage->hint.found && stage->hint.move == cell;
    if (mark != CUBE_EMPTY) {
        draw_disc(
            drawing, ball.at, radius,
            (Paint){mark == CUBE_O ? OPAQUE(0x2470D6) : OPAQUE(0xDD5224), 0x00000050, .line = 1});
        draw_glow(drawing, (Vector){ball.at.x - 0.28 * radius, ball.at.y - 0.32 * radius},
                  0.62 * radius, 0xFFFFFF90);
        draw_mark(drawing, ball.at, 0.55 * radius, mark == CUBE_O, OPAQUE(0xFFFFFF));
    } else {
        const uint8_t threat = cube_threats_at(stage, cell, CUBE_X)   ? CUBE_X
                               : cube_threats_at(stage, cell, CUBE_O) ? CUBE_O
                                                                      : CUBE_EMPTY;
        draw_disc(drawing, ball.at, radius * (threat ? 0.4 : 0.22),
                  FILL(threat ? cube_colour(theme, threat) : faded(theme->faint, 0.8)));
    }
    if (is_hinted || cell == stage->pointed || cell == game->last)
        draw_disc(drawing, ball.at, radius * 1.15,
                  STROKE(is_hinted                ? theme->good
                         : cell == stage->pointed ? theme->text
                                                  : theme->accent,
                         max_of(1.5, radius / 8)));
    drawing_add_area(drawing, (HitArea){HIT_SPOT, cell,
                                        .bounds = bounds_around(ball.at, 2 * radius, 2 * radius)});
}

static void draw_rod(Drawing *drawing, const Camera *camera, const Part *rod)
{
    const Projected from = project_cell(camera, rod->cell), to = project_cell(camera, rod->other);
    draw_line(drawing, from.at, to.at,
              STROKE(rod->colour, max_of(1.5, rod->thickness * (from.size + to.size) / 2)));
}

static void insert(Part *parts, int *count, Part part)
{
    int place = (*count)++;
    for (; place > 0 && parts[place - 1].nearness > part.nearness; place--)
        parts[place] = parts[place - 1];
    parts[place] = part;
}

// A half of a rod lies just behind the farther of its two balls, so that both cover its ends.
static int list_parts(const Stage *stage, const Theme *theme, const Camera *camera, Part *parts)
{
    int count = 0;
    for (uint8_t cell = 0; cell < CUBE_CELLS; cell++)
        insert(parts, &count,
               (Part){project_cell(camera, cell).nearness, cell, .other = CUBE_NO_CELL});
    for (uint8_t line = 0; line < CUBE_LINES; line++) {
        const uint8_t *cells = cube_lines[line],
                      owner = cube_line_owner(CUBE_OF(&stage->state)->cells, line);
        const Rgba pointed = cube_line_colour(stage, theme, line);
        for (int half = 0; half < 2 && (pointed || owner != CUBE_EMPTY); half++) {
            const double nearness = min_of(project_cell(camera, cells[half]).nearness,
                                           project_cell(camera, cells[half + 1]).nearness) -
                                    0.01;
            insert(parts, &count,
                   (Part){nearness, cells[half], cells[half + 1],
                          pointed ? pointed : cube_colour(theme, owner),
                          owner != CUBE_EMPTY ? 0.085 : 0.03});
        }
    }
    return count;
}

void cube_draw_solid(const Stage *stage, Drawing *drawing, Bounds bounds)
{
    const Vector turned = stage->record ? drawing->hand->turned : (Vector){0};
    const double yaw = RESTING_YAW + turned.x / 2, tilt = RESTING_TILT + turned.y / 7;
    const double down = SPAN_DOWN + 0.6 * min_of(1, 3 * max_of(turned.y, -turned.y));
    const Camera camera = {bounds_centre(bounds),
                           min_of(bounds.width / SPAN_ACROSS, bounds.height / down),
                           sine(yaw),
                           cosine(yaw),
                           sine(tilt),
                           cosine(tilt)};
    Part parts[CUBE_CELLS + 2 * CUBE_LINES];
    const int count = list_parts(stage, drawing->theme, &camera, parts);
    drawing_add_area(drawing, (HitArea){HIT_TURN, .bounds = bounds});
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        draw_floor(stage, drawing, &camera, layer);
    for (int i = 0; i < count; i++) {
        if (parts[i].other == CUBE_NO_CELL)
            draw_ball(stage, drawing, &camera, parts[i].cell);
        else
            draw_rod(drawing, &camera, &parts[i]);
    }
}
