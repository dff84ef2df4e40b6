#include "shell/archive/totals.h"

#include "notation/ascii.h"

enum { TOTALS_TEXT_SIZE = 32 << 10 };

static FileName name_for(GameId device)
{
    char id[GAME_ID_LENGTH + 1];
    Buffer out = buffer_over(id, sizeof id);
    game_id_write(device, &out);
    return file_name(TOTALS_FOLDER "%s.txt", id);
}

bool totals_parse(void *scores, Decoder *text, ReadError *error)
{
    return scores_read(scores, text, error);
}

typedef struct {
    Block devices;
    uint64_t stamps;
} Found;

static void visit(void *context, const char *name, Stamp stamp)
{
    Found *found = context;
    const GameId device = game_id_at(ascii_after(name, TOTALS_FOLDER));
    if (device && ascii_same(name, name_for(device).text) &&
        block_add(&found->devices, &device, sizeof device))
        found->stamps += hash_bytes(device, &stamp, sizeof stamp);
}

bool totals_scan(Totals *totals, SafeFiles *files)
{
    Found found = {.devices = {.services = files->services}};
    const bool changed =
        safe_files_list(files, TOTALS_FOLDER, visit, &found) && found.stamps != totals->stamps;
    if (changed)
        *totals = (Totals){{.registry = totals->sum.registry}, found.stamps};
    for (int i = 0; changed && i < BLOCK_COUNT(&found.devices, GameId); i++)
        safe_file_load(files, name_for(BLOCK_ITEMS(&found.devices, GameId)[i]).text, totals_parse,
                       &totals->sum);
    block_free(&found.devices);
    return changed;
}

void totals_take(SafeFiles *files, GameId device, const Scores *scores)
{
    const FileName name = name_for(device);
    Scores stored = {.registry = scores->registry};
    if (safe_file_load(files, name.text, totals_parse, &stored) == BLOCKED)
        return;
    Scores latest = stored;
    scores_update(&latest, scores);
    if (same_bytes(latest.tables, stored.tables, sizeof stored.tables))
        return;
    char text[TOTALS_TEXT_SIZE];
    Buffer out = buffer_over(text, sizeof text);
    scores_write(&latest, &out);
    safe_file_write(files, name.text, text, out.length, &(Stamp){STAMP_ANY});
}

static GameId family_of(const Entry *entry)
{
    return entry->summary.facts.origin ? entry->summary.facts.origin : entry->summary.facts.id;
}

// Of the branches of one game: the first to end, or while none has, the one with most points.
static bool takes_precedence(const Summary *one, const Summary *other)
{
    if (facts_are_scored(&one->facts) != facts_are_scored(&other->facts))
        return facts_are_scored(&one->facts);
    if (one->facts.scored_at != other->facts.scored_at)
        return one->facts.scored_at < other->facts.scored_at;
    return one->points != other->points ? one->points > other->points
                                        : one->facts.id < other->facts.id;
}

static void settle_rivals(Catalogue *catalogue, Entry *branch)
{
    EACH_CATALOGUED (entry, catalogue)
        if (entry != branch && family_of(entry) == family_of(branch) && entry_may_count(entry))
            (takes_precedence(&entry->summary, &branch->summary) ? branch : entry)->counts = false;
}

void totals_count(const Totals *totals, Catalogue *catalogue, Scores *scores)
{
    *scores = totals->sum;
    EACH_CATALOGUED (entry, catalogue)
        entry->counts = entry_may_count(entry);
    EACH_CATALOGUED (entry, catalogue)
        if (entry->summary.facts.origin && entry_may_count(entry))
            settle_rivals(catalogue, entry);
    EACH_CATALOGUED (entry, catalogue)
        if (entry->counts)
            scores_count(scores, &entry->summary);
    catalogue->scores_are_stale = false;
}
