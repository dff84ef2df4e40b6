#include "shell/session/pages.h"

#include "notation/utf8.h"
#include "shell/draw/phrase.h"
#include "shell/session/actions.h"
#include "shell/session/imports.h"
#include "shell/session/keys.h"
#include "shell/session/standings.h"
#include "shell/session/today_view.h"

enum { FIELD_COLUMNS = PANEL_COLUMNS - PANEL_TAB - 1 };

static void write_help(const Session *session, Buffer *out)
{
    const Screens *screens = session->stage.type->screens;
    const bool today = session_is_today(session);
    if (today)
        stage_write_help(&session->stage, screens->today->lesson, out);
    stage_write_help(&session->stage, today ? screens->today->help : screens->help, out);
}

static void write_keys(const Session *session, Buffer *out)
{
    const Host *host = session->host;
    const unsigned lacking =
        (host->tone ? 0 : CAN_SOUND) | (host->toggle_fullscreen ? 0 : CAN_FILL_SCREEN);
    keys_write_help(&session->actions, session_features(session), lacking, out);
    buffer_add(out, "\n"
                    "Mouse\tclick a cell, a piece or any answer\n"
                    "Cursor keys\tmove the cursor; Enter chooses\n"
                    "Gamepad\tA chooses or fires, B goes back, X undoes,\n"
                    "\tY hints, Start opens the menu");
}

static void write_scores(const Session *session, Buffer *out)
{
    say(out, "%s\n", session->stage.type->screens->face.title);
    standings_add_rating(session->archive, session->stage.type, out);
    if (session_features(session) & HOST_CELLS)
        standings_add_bars(archive_track_record(session->archive, session->stage.type), out);
    if (archive_track_record(session->archive, session->stage.type)->best_streak > 0) {
        game_tell_streak(session->archive, session->stage.type, out);
        say(out, "\n");
    }
    standings_add_table(session->archive, session->stage.type, out);
}

static void add_rating_graph(const Session *session, Panel *panel)
{
    const TrackRecord *history = archive_track_record(session->archive, session->stage.type);
    _Static_assert((int)RATINGS_KEPT <= (int)GRAPH_POINTS, "a graph holds them");
    panel->graph_count = history->latest ? (uint8_t)history->count : 0;
    __builtin_memcpy(panel->graph, history->ratings, panel->graph_count * sizeof *panel->graph);
}

static void write_notice(const Session *session, Buffer *out)
{
    buffer_add(out, session->menus.notice);
}

static void write_resigner(const Session *session, Buffer *out)
{
    game_name_resigner(session_game(session), out);
    buffer_add(out, out->length > 0 ? " is to move, and would be the one to resign." : "");
}

const PageRow *pages_top(const Session *session)
{
    static const PageRow none,
        menu = {.actions = LIST_MENU}, help = {.write = write_help, .actions = LIST_HELP},
        keys = {"Keys in every game", write_keys, .actions = LIST_TEXT},
        settings = {"Settings", .actions = LIST_SETTINGS},
        scores = {"Scores", write_scores, .actions = LIST_SCORES, .fill = add_rating_graph},
        notice = {"Please note", write_notice, .actions = LIST_NOTICE},
        give_up = {"End the game?", write_resigner, .actions = LIST_GIVE_UP},
        draw_offer = {"A draw is offered", .actions = LIST_DRAW_OFFER},
        progress = {"One moment", imports_tell_progress, .actions = LIST_PROGRESS};
    static const PageRow *const pages[] = {[PAGE_MENU] = &menu,
                                           [PAGE_HELP] = &help,
                                           [PAGE_KEYS] = &keys,
                                           [PAGE_SETTINGS] = &settings,
                                           [PAGE_SCORES] = &scores,
                                           [PAGE_NOTICE] = &notice,
                                           [PAGE_GAMES] = &games_page,
                                           [PAGE_FILED_GAMES] = &filed_games_page,
                                           [PAGE_ONE_GAME] = &one_game_page,
                                           [PAGE_ERASE] = &erase_page,
                                           [PAGE_FOLDER] = &folder_page,
                                           [PAGE_PASTE] = &paste_page,
                                           [PAGE_NAME] = &name_page,
                                           [PAGE_PROGRESS] = &progress,
                                           [PAGE_NOTES] = &notes_page,
                                           [PAGE_START] = &start_page,
                                           [PAGE_GIVE_UP] = &give_up,
                                           [PAGE_DRAW_OFFER] = &draw_offer,
                                           [PAGE_SHARE] = &share_page,
                                           [PAGE_COUNT] = &none};
    const Page top = menus_top(&session->menus);
    return top == PAGE_OWN ? session->stage.type->screens->page : pages[top];
}

// Where it is shown as text, it is the end that matters.
static void compose_field(const Session *session, const PageRow *page, Panel *panel, Buffer *text)
{
    PHRASE(panel->field, "%s", session->menus.states[menus_top(&session->menus)].field);
    const char *end = panel->field;
    while (utf8_count(end) > FIELD_COLUMNS)
        utf8_take(&end);
    if (session_features(session) & (HOST_FIELDS | HOST_SHAPES))
        PHRASE(panel->field_label, "%s", page->field);
    else
        say(text, "\n%s\t%s_", page->field, end);
}

static void compose_page(const Session *session, const PageRow *page, Panel *panel)
{
    char words[sizeof panel->text];
    Buffer text = buffer_over(words, sizeof words),
           shown = buffer_over(panel->text, sizeof panel->text);
    panel->kind = PANEL_MENU;
    if (page->write)
        page->write(session, &text);
    if (page->field)
        compose_field(session, page, panel, &text);
    utf8_add_printable(&shown, words, "\n\t");
    if (page->list)
        page->list(session, &panel->choices);
    for (uint8_t row = 0; row < panel->choices.count; row++) {
        panel->choices.items[row].action = ACTION_WITH(ACTION_ROW, row);
        panel->choices.items[row].is_row = true;
    }
    if (page->fill)
        page->fill(session, panel);
    actions_offer(session, page->actions, &panel->choices);
}

static void describe_picked(const Session *session, Buffer *out)
{
    const GameType *type = session->stage.type;
    const Options *options = stage_last_options(&session->stage);
    buffer_add(out, type->rules->real_time ? "New game: " : "Quick game: ");
    type->screens->tell_options(options, out);
    say(out, "\n");
    standings_add_line(scores_table(archive_scores(session->archive), type, options), out);
}

void pages_compose(const Session *session, Panel *panel)
{
    const Menus *menus = &session->menus;
    const GameType *type = session->stage.type;
    const char *title = session->stage.question.timed ? "Paused" : type->screens->face.title;
    Buffer text = buffer_over(panel->text, sizeof panel->text);
    if (menus->depth > 0) {
        const PageRow *page = pages_top(session);
        title = page->title   ? page->title
                : page->fill  ? type->screens->face.title
                : page->write ? type->title
                              : title;
        compose_page(session, page, panel);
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
