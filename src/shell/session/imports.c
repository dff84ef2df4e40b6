#include "shell/session/imports.h"

#include "notation/ascii.h"
#include "shell/draw/phrase.h"
#include "shell/session/sharing.h"
#include "shell/session/start_page.h"
#include "shell/session/today_view.h"

enum { SLICE_MILLISECONDS = 50 };

static void stop(Session *session)
{
    Imports *imports = &session->imports;
    if (imports->stage == IMPORT_ADDING)
        intake_end(&imports->intake);
    imports->stage = IMPORT_IDLE;
    menus_close(&session->menus, PAGE_PROGRESS);
}

void imports_close(Session *session)
{
    stop(session);
    game_file_close(&session->imports.file);
}

static void refuse(Session *session, const char *reason)
{
    char notice[NOTICE_SIZE];
    PHRASE(notice, "That cannot be opened: %s.", reason);
    imports_close(session);
    menus_close(&session->menus, PAGE_FILED_GAMES);
    session_show_notice(session, notice);
}

// Someone who is studying a game wants to study the next one too.
void imports_take(Session *session, int place)
{
    const Record *record = &session->incoming;
    game_file_load(&session->imports.file, session->archive, place, &session->incoming);
    if (session->scene == SCENE_STUDY && record->type == session->stage.type &&
        record_seat(record) == NO_SIDE)
        session_defer(session, ACTION_WITH(ACTION_STUDY, STUDY_ANALYSIS));
    else
        session_take_incoming(session);
}

static void play_or_list(Session *session)
{
    GameFile *file = &session->imports.file;
    for (int i = 0; i < 2 && file->has_more; i++)
        game_file_step(file, session->archive);
    if (file->has_more) {
        session->menus.states[PAGE_FILED_GAMES] = (PageState){0};
        menus_open(&session->menus, PAGE_FILED_GAMES);
    } else if (file->bad > 0) {
        refuse(session, file->error.message);
    } else {
        sharing_note_arrival(session, file->reader.link.mark);
        imports_take(session, 0);
    }
}

void imports_add_all(Session *session)
{
    Imports *imports = &session->imports;
    stop(session);
    intake_begin(&imports->intake, session->archive, imports->file.bytes.bytes,
                 imports->file.bytes.length);
    imports->stage = IMPORT_ADDING;
    menus_open(&session->menus, PAGE_PROGRESS);
}

// While a position is being set up in Today, a line of text is another position.
static bool goes_to_editor(Session *session, const char *bytes, size_t size)
{
    char line[FIELD_SIZE], words[NOTICE_SIZE];
    Buffer out = buffer_over(line, sizeof line);
    if (!session->stage.question.editing || !session_is_today(session) || size >= STATUS_SIZE)
        return false;
    buffer_add_bytes(&out, bytes, size);
    const char *fault =
        session->stage.type->screens->today->take_text(&session->stage, ascii_skip_spaces(line));
    PHRASE(words, "That is no position: %s.", fault ? fault : "");
    if (fault)
        session_show_notice(session, words);
    else
        session->menus.depth = 0;
    return true;
}

void imports_open(Session *session, const char *bytes, size_t size)
{
    const bool is_link = size <= MAX_OPENED_BYTES && link_find(bytes, size).mark;
    if (!is_link &&
        (goes_to_editor(session, bytes, size) || start_page_take_file(session, bytes, size)))
        return;
    char too_long[LABEL_SIZE];
    PHRASE(too_long, "it is longer than %d MB", MAX_OPENED_BYTES >> 20);
    stop(session);
    menus_close(&session->menus, PAGE_FILED_GAMES);
    if (size > MAX_OPENED_BYTES)
        refuse(session, too_long);
    else if (!game_file_open(&session->imports.file, session->archive, bytes, size))
        refuse(session, "there is not enough memory");
    else if (backup_is(bytes, size))
        imports_add_all(session);
    else
        play_or_list(session);
}

static void report_added(Session *session, const char *beginning)
{
    const Intake *intake = &session->imports.intake;
    char text[NOTICE_SIZE];
    Buffer notice = buffer_over(text, sizeof text);
    stop(session);
    buffer_add(&notice, beginning);
    intake_tell(intake, &notice);
    if (archive_progress(session->archive) == STORAGE_FAILED)
        say(&notice, "\nThey cannot be stored just now, so keep the file.");
    if (intake->failed)
        say(&notice, "\n%s. Open the file again to add the rest.", intake->error.message);
    else if (intake->bad > 0)
        say(&notice, "\n%d cannot be read%s: %s.", intake->bad,
            intake->bad > 1 ? ", the last for this" : "", intake->error.message);
    if (intake->doubtful > 0)
        say(&notice, "\n%d had a warning%s: %s.", intake->doubtful,
            intake->doubtful > 1 ? ", the last this" : "", intake->warnings);
    menus_close(&session->menus, PAGE_FOLDER);
    menus_close(&session->menus, PAGE_PASTE);
    session_show_notice(session, text);
}

static bool is_listing(const Session *session)
{
    return session->imports.file.has_more && menus_top(&session->menus) == PAGE_FILED_GAMES;
}

static bool has_work(const Session *session)
{
    return is_listing(session) || session->imports.stage == IMPORT_ADDING;
}

static void step(Session *session)
{
    Imports *imports = &session->imports;
    if (is_listing(session)) {
        game_file_step(&imports->file, session->archive);
    } else if (!intake_step(&imports->intake)) {
        intake_end(&imports->intake);
        imports->stage = IMPORT_STORING;
    }
}

uint32_t imports_advance(Session *session)
{
    const ImportStage *stage = &session->imports.stage;
    if (*stage != IMPORT_IDLE && !menus_is_open(&session->menus, PAGE_PROGRESS))
        report_added(session, *stage == IMPORT_ADDING ? "Stopped. " : "");
    const uint32_t began = has_work(session) ? session_now(session) : 0;
    while (has_work(session) && session_now(session) - began < SLICE_MILLISECONDS)
        step(session);
    if (*stage == IMPORT_STORING && archive_progress(session->archive) != STORAGE_PENDING)
        report_added(session, session->imports.intake.is_backup ? "The backup is merged. " : "");
    return has_work(session) ? 0 : *stage == IMPORT_STORING ? SLICE_MILLISECONDS : HOST_FOREVER;
}

void imports_tell_progress(const Session *session, Buffer *out)
{
    const Intake *intake = &session->imports.intake;
    if (session->imports.stage == IMPORT_ADDING)
        say(out, "Adding: %d%%, %d games.", intake_percent(intake), intake->added + intake->known);
    else
        say(out, "Storing them...");
}
