// See frame_json.h. Every value is followed by a comma, and closing a bracket takes the last back.
#include "hosts/web/frame_json.h"

#include "notation/say.h"

static void add_name(Buffer *out, const char *name)
{
    if (name != NULL) {
        buffer_add(out, "\"");
        buffer_add(out, name);
        buffer_add(out, "\":");
    }
}

static void begin(Buffer *out, const char *name, const char *bracket)
{
    add_name(out, name);
    buffer_add(out, bracket);
}

static void end(Buffer *out, const char *bracket)
{
    if (out->text[out->length - 1] == ',')
        out->length--;
    buffer_add(out, bracket);
}

static void add_text(Buffer *out, const char *name, const char *text)
{
    begin(out, name, "\"");
    for (; *text != '\0'; text++) {
        if (*text == '\n')
            buffer_add(out, "\\n");
        else if (*text == '\t')
            buffer_add(out, "\\t");
        else if (*text == '"' || *text == '\\')
            buffer_add(out, *text == '"' ? "\\\"" : "\\\\");
        else
            buffer_add_bytes(out, (uint8_t)*text >= ' ' ? text : "?", 1);
    }
    buffer_add(out, "\",");
}

static void add_number(Buffer *out, const char *name, int64_t number)
{
    add_name(out, name);
    buffer_add_number(out, number);
    buffer_add(out, ",");
}

static void add_flag(Buffer *out, const char *name, bool flag)
{
    add_name(out, name);
    buffer_add(out, flag ? "true," : "false,");
}

static void add_colour(Buffer *out, const char *name, Rgba colour)
{
    char text[sizeof "rgb(255 255 255)"];
    Buffer css = buffer_over(text, sizeof text);
    say(&css, "rgb(%u %u %u)", colour >> 24, colour >> 16 & 0xFF, colour >> 8 & 0xFF);
    add_text(out, name, text);
}

static void add_choices(Buffer *out, const char *name, const Choices *choices, const Panel *panel)
{
    begin(out, name, "[");
    for (int i = 0; i < choices->count; i++) {
        const Choice *choice = &choices->items[i];
        begin(out, NULL, "{");
        add_text(out, "lead", choice->lead);
        add_text(out, "label", choice->label);
        add_text(out, "value", choice->value);
        add_text(out, "key", choice->key);
        add_number(out, "action", choice->action);
        add_flag(out, "disabled", choice->disabled);
        add_flag(out, "focused", i == choices->focus);
        add_flag(out, "primary", choice->primary);
        add_flag(out, "editable", choice->editable);
        begin(out, "words", "[");
        for (int word = 0; word < choice->word_count; word++)
            add_text(out, NULL, panel_word(panel, choice, word));
        end(out, "],");
        end(out, "},");
    }
    end(out, "],");
}

static void add_panel(Buffer *out, const Panel *panel)
{
    begin(out, "panel", "{");
    add_flag(out, "menu", panel->kind == PANEL_MENU);
    add_text(out, "title", panel->title);
    add_text(out, "text", panel->text);
    add_text(out, "remark", panel->remark);
    add_text(out, "fieldLabel", panel->field_label);
    add_text(out, "field", panel->field);
    begin(out, "graph", "[");
    for (int i = 0; i < panel->graph_count; i++)
        add_number(out, NULL, panel->graph[i]);
    end(out, "],");
    add_choices(out, "choices", &panel->choices, panel);
    end(out, "},");
}

static void add_cards(Buffer *out, const Frame *frame)
{
    begin(out, "cards", "[");
    for (int i = 0; i < frame->card_count; i++) {
        const Card *card = &frame->cards[i];
        begin(out, NULL, "{");
        add_text(out, "name", card->name);
        add_text(out, "title", card->face->title);
        add_text(out, "credit", card->face->credit);
        add_text(out, "history", card->face->history);
        add_colour(out, "accent", OPAQUE(card->face->accent));
        begin(out, "keypad", "[");
        for (int part = 0; part < 2 && card->face->keypad[part]; part++)
            add_text(out, NULL, card->face->keypad[part]);
        end(out, "],");
        add_colour(out, "border",
                   frame->drawing && card->end_shape > card->first_shape
                       ? frame->drawing->theme->card
                       : screen_border(&card->picture));
        add_number(out, "pick", card->pick);
        add_number(out, "enter", card->enter[LOOK_UNSET]);
        add_number(out, "today", card->enter[LOOK_TODAY]);
        add_number(out, "original", card->enter[LOOK_ORIGINAL]);
        add_flag(out, "saved", card->saved);
        add_flag(out, "picked", i == frame->picked_card);
        end(out, "},");
    }
    end(out, "],");
}

// In thousandths of a percent of the whole.
static void add_box(Buffer *out, Bounds box, Bounds whole)
{
    const double shares[] = {box.x / whole.width, box.y / whole.height, box.width / whole.width,
                             box.height / whole.height};
    begin(out, "box", "[");
    for (int i = 0; i < 4; i++)
        add_number(out, NULL, (int64_t)(shares[i] * 100000 + 0.5));
    end(out, "],");
}

static Bounds bounds_of(Area area)
{
    return (Bounds){area.column, area.row, area.width, area.height};
}

static void add_cell_box(Buffer *out, const Frame *frame, int place)
{
    const Drawing *drawing = frame->drawing;
    if (!drawing)
        add_box(out, bounds_of(frame->cells.places[place].area),
                bounds_of(screen_extent(frame->screen.kind)));
    for (int i = 0; drawing && i < drawing->area_count; i++)
        if (drawing->areas[i].kind == HIT_CELL &&
            drawing->areas[i].code == frame->cells.places[place].cell)
            add_box(out, drawing->areas[i].bounds, drawing->whole);
}

static void add_board(Buffer *out, const Frame *frame)
{
    begin(out, "board", "{");
    add_number(out, "columns", frame->cells.columns);
    add_number(out, "cursor", frame->cells.cursor);
    add_flag(out, "steered", frame->cells.steered);
    add_text(out, "files", frame->legend.files);
    add_text(out, "ranks", frame->legend.ranks);
    begin(out, "cells", "[");
    for (int place = 0; place < frame->cells.count; place++) {
        begin(out, NULL, "{");
        add_number(out, "cell", frame->cells.places[place].cell);
        add_text(out, "name", frame->cells.places[place].name);
        add_cell_box(out, frame, place);
        end(out, "},");
    }
    end(out, "],");
    end(out, "},");
}

// What has a name: buttons, things to pick up that are not on the board, and words.
static void add_areas(Buffer *out, const Drawing *drawing)
{
    begin(out, "areas", "[");
    for (int i = 0; drawing && i < drawing->area_count; i++) {
        const HitArea *area = &drawing->areas[i];
        if (!area->name)
            continue;
        begin(out, NULL, "{");
        add_text(out, "name", area->name);
        add_number(out, "action",
                   area->kind == HIT_CELL ? ACTION_WITH(ACTION_CELL, area->code) : area->code);
        add_flag(out, "disabled", area->disabled);
        if (area->toggle)
            add_flag(out, "pressed", area->toggle == TOGGLE_ON);
        add_box(out, area->bounds, drawing->whole);
        end(out, "},");
    }
    end(out, "],");
}

void frame_json_write(const Frame *frame, Buffer *out)
{
    bool playing = frame->game != NO_GAME;

    begin(out, NULL, "{");
    add_number(out, "game", playing ? frame->game : -1);
    add_colour(out, "border", screen_border(&frame->screen));
    add_flag(out, "today", frame->screen.kind == SCREEN_TODAY);
    add_flag(out, "dark", frame->dark);
    add_flag(out, "moving", frame->drawing && frame->drawing->moving);
    add_number(out, "cuts", frame->drawing ? frame->drawing->cuts : 0);
    add_board(out, frame);
    add_areas(out, frame->drawing);
    add_text(out, "typed", frame->typed);
    add_flag(out, "tall", frame->screen.kind == SCREEN_JUPITER);
    add_flag(out, "squareBoard", frame->legend.board.width > 0);
    add_choices(out, "answers", &frame->answers, NULL);
    add_flag(out, "wantsText", frame->wants_text);
    add_flag(out, "steering", frame->steering);
    add_flag(out, "thinking", frame->thinking);
    add_text(out, "status", frame->status);
    add_text(out, "announcement", frame->announcement);
    add_number(out, "announcements", frame->announcement_count);
    add_choices(out, "bar", &frame->bar, NULL);
    add_flag(out, "muted", frame->muted);
    add_text(out, "link", frame->link ? frame->link : "");
    add_panel(out, &frame->panel);
    add_cards(out, frame);
    end(out, "}");
}
