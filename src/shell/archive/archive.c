#include "shell/archive/archive.h"

#include "shell/archive/release_1.h"
#include "shell/record/lineage.h"

static void scan(Archive *archive)
{
    entries_scan(&archive->entries);
    entries_index(&archive->entries);
    archive->entries.catalogue.scores_are_stale |= totals_scan(&archive->totals, &archive->files);
}

static void free_memory(Archive *archive)
{
    catalogue_free(&archive->entries.catalogue);
    safe_files_free(&archive->files);
}

void archive_open(Archive *archive, const Registry *registry, const Storage *storage,
                  const ArchiveServices *services)
{
    free_memory(archive);
    archive->registry = registry;
    archive->site[0] = '\0';
    archive->totals = (Totals){.sum = {.registry = registry}};
    safe_files_open(&archive->files, storage, services);
    settings_default(&archive->settings, registry);
    archive->settings_file = (SettingsFile){archive->settings, archive->settings};
    settings_file_sync(&archive->settings_file, &archive->settings, &archive->files);
    entries_open(&archive->entries, registry, &archive->files);
    release_1_take(&archive->entries);
    scan(archive);
}

void archive_close(Archive *archive)
{
    archive_catch_up(archive);
    archive_save_settings(archive);
    free_memory(archive);
}

const Scores *archive_scores(Archive *archive)
{
    Catalogue *catalogue = &archive->entries.catalogue;
    if (!catalogue->scores_are_stale)
        return &archive->scores;
    totals_count(&archive->totals, catalogue, &archive->scores);
    for (int i = 0; i < archive->registry->count; i++)
        track_record_count(catalogue, archive->registry->types[i], &archive->tracks[i]);
    return &archive->scores;
}

const TrackRecord *archive_track_record(Archive *archive, const GameType *type)
{
    archive_scores(archive);
    return &archive->tracks[registry_index(archive->registry, type)];
}

bool archive_counts(Archive *archive, const Entry *entry)
{
    archive_scores(archive);
    return entry->counts;
}

const char *archive_notice(Archive *archive)
{
    return notices_next(&archive->files.notices);
}

void archive_refresh(Archive *archive)
{
    archive_catch_up(archive);
    archive_save_settings(archive);
    scan(archive);
}

StorageStatus archive_progress(const Archive *archive)
{
    return safe_files_progress(&archive->files);
}

void archive_catch_up(Archive *archive)
{
    safe_files_catch_up(&archive->files);
}

// Whether this window fills the screen is not for another copy to change.
void archive_save_settings(Archive *archive)
{
    SettingsFile *file = &archive->settings_file;
    const uint16_t fullscreen = GENERAL_SETTING(&archive->settings, SETTING_FULLSCREEN);
    settings_file_sync(file, &archive->settings, &archive->files);
    if (GENERAL_SETTING(&archive->settings, SETTING_FULLSCREEN) != fullscreen)
        GENERAL_SETTING(&archive->settings, SETTING_FULLSCREEN) =
            GENERAL_SETTING(&file->settled, SETTING_FULLSCREEN) = fullscreen;
}

void archive_override_settings(Archive *archive)
{
    archive->settings_file.settled = archive->settings;
}

RecordWorkspace *archive_workspace(Archive *archive)
{
    return &archive->entries.workspace;
}

Buffer archive_text_room(Archive *archive)
{
    return buffer_over(archive->entries.text, sizeof archive->entries.text);
}

Buffer archive_text_of(Archive *archive, const Record *record)
{
    return entries_text_of(&archive->entries, record);
}

void archive_name_game(Archive *archive, Record *record)
{
    const ArchiveServices *services = archive->files.services;
    record->facts.id = game_id_from(services->entropy());
    record->facts.date = services->local_date(services->now());
    record->facts.saved = 0;
    record->fingerprint = 0;
}

// A branch that ends just as its origin did is that game again.
static void rejoin_origin(Archive *archive, Record *record)
{
    const Entry *entry = archive_find(archive, record->facts.origin);
    if (record->facts.result == RESULT_NONE || !entry || entry->summary.facts.opened ||
        entry->summary.facts.removed)
        return;
    const Record *origin = entries_load(&archive->entries, record->type, record->facts.origin);
    if (!origin || !record_contains(origin, record) || !record_contains(record, origin))
        return;
    const GameFacts facts = origin->facts;
    if (entries_erase(&archive->entries, record)) {
        record->facts = facts;
        record->fingerprint = 0;
    }
}

void archive_save(Archive *archive, Record *record)
{
    GameFacts *facts = &record->facts;
    archive_catch_up(archive);
    if (!facts_are_scored(facts))
        rejoin_origin(archive, record);
    facts->saved = entries_tick(&archive->entries);
    facts->removed = false;
    facts->scored_at = !facts_are_scored(facts) ? 0
                       : facts->scored_at       ? facts->scored_at
                                                : facts->saved;
    if (record_has_begun(record) || facts_are_scored(facts))
        entries_put(&archive->entries, record, PUT_WAITS | PUT_RESTORES);
    else
        entries_erase(&archive->entries, record);
    if (facts->result != RESULT_NONE)
        release_1_write_last(&archive->entries, record);
}

void archive_leave(Archive *archive, const Record *record)
{
    const Entry *entry = archive_find(archive, record->facts.id);
    if (entry && !entry->summary.facts.removed && !record->facts.opened)
        release_1_write_last(&archive->entries, record);
}

bool archive_follow(Archive *archive, Record *record)
{
    const Entry *entry = archive_find(archive, record->facts.id);
    if (!entry || entry->summary.facts.removed)
        return false;
    if (entry->summary.facts.saved == record->facts.saved)
        return true;
    const Record *stored = entries_load(&archive->entries, record->type, record->facts.id);
    if (stored && record_contains(stored, record) && !record_contains(record, stored))
        record_copy(record, stored);
    return true;
}

static void join_by_link(Archive *archive, Record *record, const Record *stored)
{
    const char *remark = NULL;
    if (stored && !stored->facts.opened) {
        const bool is_known = record_contains(stored, record),
                   follows = record_contains(record, stored);
        if (is_known && !follows) {
            record_copy(record, stored);
            remark = "That is from earlier in this game. Here it is as it stands now.";
        } else if (!is_known && !follows) {
            remark = "That does not follow from this game as you had it. Both are in My games.";
        } else if (is_known && record->facts.result != RESULT_NONE) {
            record->facts.seat = stored->facts.seat;
        } else if (is_known && stored->facts.seat && stored->facts.seat != record->facts.seat) {
            remark = "That is the link for the other player. It lets you move in their place.";
        }
    }
    if (remark) {
        Buffer notice = notices_add(&archive->files.notices);
        buffer_add(&notice, remark);
    }
    record->facts.saved = 0;
}

void archive_recognise(Archive *archive, Record *record)
{
    GameFacts *facts = &record->facts;
    facts->id = facts->id ? facts->id : entries_id_by_content(&archive->entries, record);
    const Record *stored =
        facts->opened ? NULL : entries_load(&archive->entries, record->type, facts->id);
    if (record_seat(record) != NO_SIDE) {
        join_by_link(archive, record, stored);
    } else if (stored && !stored->facts.opened && record_contains(stored, record)) {
        const GameFacts own = *facts;
        *facts = stored->facts;
        facts->result = own.result;
        facts->ending = own.ending;
    } else {
        facts->opened = true;
    }
    facts->removed = false;
    record->fingerprint = 0;
}

void archive_add(Archive *archive, Record *record)
{
    entries_take(&archive->entries, record, entries_tick(&archive->entries),
                 PUT_WAITS | PUT_RESTORES);
}

// Into the record that is free for passing games.
static Record *load(Archive *archive, GameId id)
{
    const Entry *entry = archive_find(archive, id);
    const Record *stored = entry ? entries_load(&archive->entries, entry->summary.type, id) : NULL;
    if (stored)
        record_copy(&archive->entries.passing, stored);
    return stored ? &archive->entries.passing : NULL;
}

bool archive_load(Archive *archive, GameId id, Record *record)
{
    const Record *stored = load(archive, id);
    if (stored)
        record_copy(record, stored);
    return stored;
}

void archive_fetch_study(Archive *archive, Record *record)
{
    const Record *stored = load(archive, record->facts.id);
    if (stored && stored->study[0])
        record_set_study(record, stored->study);
}

void archive_keep_study(Archive *archive, Record *record)
{
    Record *stored = load(archive, record->facts.id);
    if (stored) {
        const bool is_current = record->fingerprint == stored->fingerprint;
        record_set_study(stored, record->study);
        entries_put(&archive->entries, stored, PUT_WAITS);
        record->fingerprint = is_current ? stored->fingerprint : record->fingerprint;
    } else if (record->facts.opened) {
        archive_add(archive, record);
    }
}

bool archive_set_removed(Archive *archive, GameId id, bool removed)
{
    Record *record = load(archive, id);
    if (record && record->facts.removed != removed) {
        record->facts.removed = removed;
        entries_put(&archive->entries, record, PUT_WAITS | (removed ? 0U : PUT_RESTORES));
    }
    return record;
}

bool archive_erase(Archive *archive, GameId id)
{
    const Record *record = load(archive, id);
    if (!record || !record->facts.removed || !entries_erase(&archive->entries, record))
        return false;
    release_1_erase_last(&archive->entries, record->type, id);
    return true;
}

const Entry *archive_find(const Archive *archive, GameId id)
{
    return catalogue_find(&archive->entries.catalogue, id);
}

const Entry *archive_at(Archive *archive, int place)
{
    return catalogue_at(&archive->entries.catalogue, place);
}

static bool is_own(const Entry *entry, const GameType *type, bool finished)
{
    const Summary *game = &entry->summary;
    return entry->stamp != STAMP_NONE && (!type || game->type == type) && game->has_begun &&
           !game->facts.opened && !game->facts.removed &&
           (game->facts.result != RESULT_NONE) == finished;
}

static bool was_played_before(const Summary *one, const Summary *other)
{
    return one->facts.saved != other->facts.saved ? one->facts.saved < other->facts.saved
                                                  : one->facts.id < other->facts.id;
}

static const Summary *latest(const Archive *archive, const GameType *type, bool finished,
                             const Summary *before)
{
    const Summary *found = NULL;
    EACH_CATALOGUED (entry, &archive->entries.catalogue)
        if (is_own(entry, type, finished) &&
            (!before || was_played_before(&entry->summary, before)) &&
            (!found || was_played_before(found, &entry->summary)))
            found = &entry->summary;
    return found;
}

const Summary *archive_unfinished(const Archive *archive, const GameType *type, GameId after)
{
    const Entry *current = archive_find(archive, after);
    const Summary *next = current && is_own(current, type, false)
                              ? latest(archive, type, false, &current->summary)
                              : NULL;
    next = next ? next : latest(archive, type, false, NULL);
    return next && next->facts.id != after ? next : NULL;
}

const Summary *archive_finished(const Archive *archive, const GameType *type)
{
    return latest(archive, type, true, NULL);
}
