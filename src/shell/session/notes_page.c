// The page of a replay's notes: the game's tags at its start, and then each move's comments.
#include "notation/say.h"
#include "shell/session/page_row.h"

enum { NOTE_ROWS = 14 };

static const char *skip_rows(const char *text, int rows)
{
    for (; rows > 0 && *text; rows--)
        frame_wrap(text, PANEL_COLUMNS, &text);
    return text;
}

static void write_notes(const Session *session, Buffer *out)
{
    char notes[NOTES_SIZE];
    replay_write_notes(&session->replay, archive_workspace(session->archive), notes);
    const char *start = skip_rows(notes, session->menus.states[PAGE_NOTES].first);
    if (notes[0])
        say(out, "%.*s", (int)(skip_rows(start, NOTE_ROWS) - start), start);
    else
        say(out, "Nothing is noted at this move.");
}

static int count_rows(const Session *session, Choices *rows)
{
    (void)rows;
    char notes[NOTES_SIZE];
    int count = 0;
    replay_write_notes(&session->replay, archive_workspace(session->archive), notes);
    for (const char *text = notes; *text; text = skip_rows(text, 1))
        count++;
    return count;
}

const PageRow notes_page = {"Notes", write_notes, LIST_NOTES, .list = count_rows,
                            .rows_in_view = NOTE_ROWS};
