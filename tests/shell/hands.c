#include "shell/hands.h"

#include <string.h>

#include "notation/utf8.h"

static double measure(const char *text, bool bold)
{
    return (double)utf8_count(text) * (bold ? 0.6 : 0.53);
}

static double count_characters(const char *text, bool bold)
{
    (void)bold;
    return (double)utf8_count(text);
}

Surface surface_for(unsigned features, double width, double height)
{
    const bool characters = features & HOST_CELLS;
    return (Surface){width, height, characters, .still = characters,
                     .measure = characters ? count_characters : measure};
}

void use_host(unsigned features, double width, double height)
{
    seen.features = features;
    seen.surface = surface_for(features, width, height);
    if (seen.running)
        give((Input){.kind = INPUT_RESIZE});
}

void start_today(const GameType *game)
{
    start((Launch){.kind = LAUNCH_GAME, .type = game, .look = LOOK_TODAY});
}

void start_today_record(LaunchKind kind, const char *text)
{
    start_today(GAME_CUBE); // which stores the look
    start_record(kind, text);
}

void set_row(const char *label, const char *word)
{
    const Choice *row = offered(label);
    for (int i = 0; row && i < row->word_count; i++) {
        if (strcmp(panel_word(&seen.frame->panel, row, i), word) == 0) {
            give((Input){.kind = INPUT_CHOICE, .code = ACTION_TO_WORD(row->action, i)});
            return;
        }
    }
    fail_msg("'%s' cannot be '%s'", label, word);
}

static const HitArea *find_area(HitKind kind, const char *name, int code)
{
    const Drawing *drawing = seen.frame->drawing;
    for (const HitArea *area = drawing->areas; area < drawing->areas + drawing->area_count; area++)
        if (name ? area->kind != HIT_WORDS && area->name && strcmp(area->name, name) == 0
                 : area->kind == kind && (code < 0 || area->code == (uint32_t)code))
            return area;
    return NULL;
}

const HitArea *area_named(const char *name)
{
    return find_area(HIT_NOTHING, name, 0);
}

const Shape *written(const char *text)
{
    const Drawing *drawing = seen.frame->drawing;
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->shape_count;
         shape++)
        if (shape->kind == SHAPE_TEXT && strstr(shape->text, text))
            return shape;
    return NULL;
}

static Vector middle_of(const HitArea *area, const char *name)
{
    if (!area) {
        fail_msg("%s is not on the screen", name);
        return (Vector){0};
    }
    return vector_blend((Vector){0}, bounds_centre(area->bounds), seen.frame->drawing->zoom);
}

Vector place_of(const char *name)
{
    return middle_of(area_named(name), name);
}

Vector place_of_cell(int cell)
{
    return middle_of(find_area(HIT_CELL, NULL, cell), "that cell");
}

Vector place_of_kind(HitKind kind)
{
    return middle_of(find_area(kind, NULL, -1), "such an area");
}

const char *name_of_cell(int cell)
{
    for (int place = 0; place < seen.frame->cells.count; place++)
        if (seen.frame->cells.places[place].cell == cell)
            return seen.frame->cells.places[place].name;
    return "";
}

static void give_pointer(InputKind kind, bool released, Vector place)
{
    give((Input){
        .kind = kind, .released = released, .finger = seen.features & HOST_TOUCH, .at = place});
}

void point_at(Vector place)
{
    give_pointer(INPUT_POINT, false, place);
}

void hold_at(Vector place)
{
    give_pointer(INPUT_CLICK, false, place);
}

void let_go_at(Vector place)
{
    give_pointer(INPUT_CLICK, true, place);
}

void click_at(Vector place)
{
    hold_at(place);
    let_go_at(place);
}

void drag(Vector from, Vector to)
{
    hold_at(from);
    point_at(vector_blend(from, to, 0.5));
    point_at(to);
    let_go_at(to);
}

void fill_in(const char *label, const char *text)
{
    give((Input){
        .kind = INPUT_FIELD, .code = offered(label)->action, .text = text, .length = strlen(text)});
}

void take(int cell)
{
    click_at(place_of_cell(cell));
    settle();
}

void play(const char *move)
{
    type(move);
    press(KEY_ENTER);
    settle();
}
