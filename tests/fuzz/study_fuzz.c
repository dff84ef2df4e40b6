// Whatever study or variations a game comes with, what is kept of them is legal, can be put in
// words, and is read again as it was written.
#include "fuzz/fuzz.h"
#include "shell/games/sargon/reports.h"
#include "shell/registry.h"

static void ignore_row(ReportRows *report, RowStyle style)
{
    (void)report;
    (void)style;
}

static void check_lines(const Variations *variations)
{
    for (int line = 0; line < variations->count; line++) {
        Position position = sargon_first_position(variations->game);
        Move move;
        for (int ply = 0; (move = variations_move(variations, line, ply)) != NO_MOVE; ply++) {
            assert(position_is_legal(&position, move));
            position_play(&position, move);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Record record;
    static RecordWorkspace workspace;
    static Findings findings;
    static char first[RECORD_STUDY_SIZE];
    ReadError error;
    ReportRows report;
    PgnGame pgn;
    if (!record_read(&record, &all_games, data, size, 1, &workspace, &error) ||
        record.type->options != sargon_options)
        return 0;
    findings_begin(&findings, &record, &workspace);
    check_lines(&findings.variations);
    report_open(&report, ignore_row, NULL);
    for (int ply = 0; ply < findings.reviewed; ply++)
        report_move(&findings, ply, &report);
    pgn_create(&pgn, workspace.memory, sizeof workspace.memory);
    variations_add_to_pgn(&findings.variations, MAIN_LINE, &pgn);

    findings.changed = true;
    findings_write(&findings, &record);
    memcpy(first, record.study, strlen(record.study) + 1);
    findings_begin(&findings, &record, &workspace);
    findings.changed = true;
    findings_write(&findings, &record);
    assert(strcmp(first, record.study) == 0);
    return 0;
}
