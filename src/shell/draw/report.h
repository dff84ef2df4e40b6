// Findings as rows of words, which scroll on a screen and are lines in play by text.
#ifndef SHELL_DRAW_REPORT_H
#define SHELL_DRAW_REPORT_H

#include "notation/buffer.h"
#include "shell/draw/widgets.h"

typedef enum { INK_TEXT, INK_FAINT, INK_STRONG, INK_GOOD, INK_COOL, INK_ALERT } Ink;

// One with an action is a button of one line, of whose text only as many words show as fit.
typedef struct {
    Ink ink; // of the lead
    Action action;
    bool chosen;
} RowStyle;

enum { ROW_TEXT_SIZE = 512 };

typedef struct ReportRows ReportRows;

// A row is a lead in bold, a text, or both. Write them into the buffers, and then end the row.
struct ReportRows {
    void (*take)(ReportRows *report, RowStyle style);
    void *context;
    Buffer lead, text;
    char memory[2][ROW_TEXT_SIZE];
};

void report_open(ReportRows *report, void (*take)(ReportRows *report, RowStyle style),
                 void *context);
void report_end_row(ReportRows *report, RowStyle style);
// The row as it is read out.
void report_say_row(const ReportRows *report, Buffer *out);

Rgba ink_colour(const Theme *theme, Ink ink);

// `write` is called twice, and must give the same rows.
typedef void ReportWriter(const void *source, ReportRows *report);
void report_draw(Drawing *drawing, Bounds view, ReportWriter *write, const void *source);

#endif
