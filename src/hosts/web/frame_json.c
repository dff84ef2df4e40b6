// See frame_json.h. Every value is followed by a comma, and closing a bracket takes the last back.
#include "hosts/web/frame_json.h"

#include "hosts/picture/paint.h"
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
            buffer_add_character(out, (uint8_t)*text >= ' ' ? *text : '?');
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

static void add_colour(Buffer *out, const char *name, Pixel colour)
{
    char text[sizeof "rgb(255 255 255)"];
    Buffer css = buffer_over(text, sizeof text);
    say(&css, "rgb(%d %d %d)", colour.red, colour.green, colour.blue);
    add_text(out, name, text);
}

static void add_choices(Buffer *out, const char *name, const Choices *choices)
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
    add_text(out, "fieldLabel", panel->field_label);
    add_text(out, "field", panel->field);
    add_choices(out, "choices", &panel->choices);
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
        add_text(out, "credit", card->face->credit_utf8);
        add_text(out, "history", card->face->history);
        add_colour(out, "accent", RGB(card->face->accent));
        begin(out, "keypad", "[");
        for (int part = 0; part < 2 && card->face->keypad[part]; part++)
            add_text(out, NULL, card->face->keypad[part]);
        end(out, "],");
        add_colour(out, "border", picture_border(&card->picture));
        add_number(out, "pick", card->pick);
        add_number(out, "enter", ACTION_WITH(ACTION_ENTER_GAME, i));
        add_flag(out, "saved", card->saved);
        add_flag(out, "picked", i == frame->picked_card);
        end(out, "},");
    }
    end(out, "],");
}

void frame_json_write(const Frame *frame, Buffer *out)
{
    bool playing = frame->game != NO_GAME;

    begin(out, NULL, "{");
    add_number(out, "game", playing ? frame->game : -1);
    add_colour(out, "border", picture_border(&frame->screen));
    add_flag(out, "tall", frame->screen.kind == SCREEN_JUPITER);
    add_flag(out, "squareBoard", frame->legend.board.width > 0);
    add_choices(out, "answers", &frame->answers);
    add_flag(out, "wantsText", frame->wants_text);
    add_flag(out, "steering", frame->steering);
    add_flag(out, "thinking", frame->thinking);
    add_text(out, "status", frame->status);
    add_text(out, "announcement", frame->announcement);
    add_number(out, "announcements", frame->announcement_count);
    add_choices(out, "bar", &frame->bar);
    add_flag(out, "muted", frame->muted);
    add_panel(out, &frame->panel);
    add_cards(out, frame);
    end(out, "}");
}
