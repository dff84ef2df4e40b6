#include "shell/session/pages.h"

#include "shell/draw/phrase.h"
#include "shell/session/actions.h"
#include "shell/session/keys.h"
#include "shell/session/standings.h"

typedef struct {
    const char *title; // NULL for the game's own: its card's, or above a text its full one
    void (*write)(const Session *session, Buffer *out);
    ActionList list;
} PageRow;

static void write_help(const Session *session, Buffer *out)
{
    for (const HelpText *line = session->stage.type->screens->help; line->text; line++)
        if (!line->key || key_is_passed_on(line->key, session_features(session)))
            say(out, "%s%s", out->length > 0 ? "\n" : "", line->text);
}

static void write_keys(const Session *session, Buffer *out)
{
    keys_write_help(&session->actions, session_features(session), out);
    buffer_add(out, "\n"
                    "Mouse\tclick a cell, a piece or any answer\n"
                    "Cursor keys\tmove the cursor; Enter chooses\n"
                    "Gamepad\tA chooses or fires, B goes back, X undoes,\n"
                    "\tY hints, Start opens the menu");
}

static void write_scores(const Session *session, Buffer *out)
{
    standings_add_table(&session->archive->scores, session->stage.type, out);
}

static void write_notice(const Session *session, Buffer *out)
{
    buffer_add(out, session->menus.notice);
}

static const PageRow pages[PAGE_COUNT] = {
    [PAGE_MENU] = {NULL, NULL, LIST_MENU},
    [PAGE_HELP] = {NULL, write_help, LIST_HELP},
    [PAGE_KEYS] = {"Keys in every game", write_keys, LIST_TEXT},
    [PAGE_SETTINGS] = {"Settings", NULL, LIST_SETTINGS},
    [PAGE_SCORES] = {NULL, write_scores, LIST_TEXT},
    [PAGE_NOTICE] = {"Please note", write_notice, LIST_NOTICE},
};

static void describe_picked(const Session *session, Buffer *out)
{
    const GameType *type = session->stage.type;
    const Options *options = stage_last_options(&session->stage);
    buffer_add(out, type->rules->real_time ? "New game: " : "Quick game: ");
    type->screens->tell_options(options, out);
    say(out, "\n");
    standings_add_line(scores_table(&session->archive->scores, type, options), out);
}

void pages_compose(const Session *session, Panel *panel)
{
    const Menus *menus = &session->menus;
    const GameType *type = session->stage.type;
    const char *title = session->stage.question.timed ? "Paused" : type->screens->face.title;
    Buffer text = buffer_over(panel->text, sizeof panel->text);
    if (menus->depth > 0) {
        const PageRow *page = &pages[menus->pages[menus->depth - 1]];
        panel->kind = PANEL_MENU;
        title = page->title ? page->title : page->write ? type->title : title;
        if (page->write)
            page->write(session, &text);
        actions_offer(session, page->list, &panel->choices);
    } else if (session->scene == SCENE_LAUNCHER) {
        panel->kind = PANEL_LAUNCHER;
        describe_picked(session, &text);
        actions_offer(session, LIST_LAUNCHER, &panel->choices);
    } else {
        return;
    }
    PHRASE(panel->title, "%s", title);
    for (uint8_t i = 0; i < panel->choices.count; i++)
        if (panel->choices.items[i].action == menus->focus[menus->depth])
            panel->choices.focus = i;
}
