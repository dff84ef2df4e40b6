#include "shell/session/file_pages.h"

#include "notation/fold.h"
#include "notation/utf8.h"
#include "shell/draw/phrase.h"
#include "shell/session/imports.h"

void file_pages_go_to(Session *session, const char *path)
{
    Browsed *found = &session->imports.browsed;
    session->host->browse(session->host->context, path, found);
    if (found->fault) {
        char notice[NOTICE_SIZE];
        PHRASE(notice, "%.300s cannot be opened: %s.", path, found->fault);
        session_show_notice(session, notice);
    } else if (found->bytes) {
        imports_open(session, found->bytes, found->size);
    } else {
        session->menus.states[PAGE_FOLDER] = (PageState){0};
        menus_open(&session->menus, PAGE_FOLDER);
    }
}

static void write_folder(const Session *session, Buffer *out)
{
    const char *folder = session->imports.browsed.folder, *end = folder;
    while (utf8_count(end) > PANEL_COLUMNS - 3)
        utf8_take(&end);
    say(out, "%s%s", end > folder ? "..." : "", end);
}

// What is typed narrows the names down, and is itself a row if it is a path or matches none.
static const char *name_in_row(const Session *session, int row, int *count)
{
    const Browsed *browsed = &session->imports.browsed;
    const char *typed = session->menus.states[PAGE_FOLDER].field, *name = NULL;
    *count = 0;
    for (int i = 0; i < browsed->count; i++)
        if (fold_contains(browsed->names[i], typed) && (*count)++ == row)
            name = browsed->names[i];
    if (*count == 0 && typed[0])
        name = (*count)++ == row ? typed : NULL;
    return name;
}

static int list_folder(const Session *session, Choices *rows)
{
    const int first = session->menus.states[PAGE_FOLDER].first;
    int count;
    for (const char *name;
         (name = name_in_row(session, first + rows->count, &count)) && rows->count < ROWS_IN_VIEW;)
        phrase_write(rows->items[rows->count++].label, PANEL_COLUMNS - 6, "%s", name);
    return count;
}

static void choose_name(Session *session, int row)
{
    char path[FIELD_SIZE];
    Buffer copy = buffer_over(path, sizeof path);
    buffer_add(&copy, name_in_row(session, row, &(int){0}));
    file_pages_go_to(session, path);
}

const PageRow folder_page = {"Open",      write_folder, LIST_FOLDER,          "Name or path",
                             list_folder, ROWS_IN_VIEW, .choose = choose_name};

static void write_paste(const Session *session, Buffer *out)
{
    (void)session;
    say(out, "Paste a link, a PGN game, a FEN or a record now, with your usual key or gesture. "
             "That works on any screen.");
}

const PageRow paste_page = {"Paste", write_paste, LIST_PASTE, .field = "Or type it"};
