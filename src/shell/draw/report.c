#include "shell/draw/report.h"

#include "notation/ascii.h"
#include "notation/say.h"

#define TEXT_SIZE 14.0
#define MARGIN    10.0
#define ROW_GAP   6.0

void report_open(ReportRows *report, void (*take)(ReportRows *report, RowStyle style),
                 void *context)
{
    report->take = take;
    report->context = context;
    report->lead = buffer_over(report->memory[0], ROW_TEXT_SIZE);
    report->text = buffer_over(report->memory[1], ROW_TEXT_SIZE);
}

void report_end_row(ReportRows *report, RowStyle style)
{
    if (report->lead.length + report->text.length > 0)
        report->take(report, style);
    report_open(report, report->take, report->context);
}

void report_say_row(const ReportRows *report, Buffer *out)
{
    const Buffer *lead = &report->lead, *text = &report->text,
                 *last = text->length > 0 ? text : lead;
    const bool joins = lead->length > 0 && text->length > 0;
    say(out, "%s%s%s%s", lead->text,
        !joins                                               ? ""
        : ascii_is_among(lead->text[lead->length - 1], ".:") ? " "
                                                             : ": ",
        text->text, ascii_is_among(last->text[last->length - 1], ".:") ? "" : ".");
}

Rgba ink_colour(const Theme *theme, Ink ink)
{
    const Rgba colours[] = {
        [INK_TEXT] = theme->text, [INK_FAINT] = theme->faint,   [INK_STRONG] = theme->strong,
        [INK_GOOD] = theme->good, [INK_COOL] = theme->sides[0], [INK_ALERT] = theme->alert};
    return colours[ink];
}

typedef struct {
    Drawing *drawing;
    Bounds room; // what is left of the content
    bool draws;
} Sheet;

static void drop_last_word(Buffer *text)
{
    while (text->length > 0 && text->text[--text->length] != ' ')
        continue;
    text->text[text->length] = '\0';
}

static void draw_choice(Drawing *drawing, Bounds bounds, ReportRows *report, RowStyle style,
                        const char *name)
{
    const bool characters = drawing->surface.characters;
    const Lettering lettering = PLAIN_TEXT(TEXT_SIZE, drawing->theme->text, ALIGN_LEFT);
    const Bounds face = characters ? bounds : bounds_inset(bounds, 2);
    Bounds room = characters ? bounds : bounds_inset(bounds, GAP);
    Buffer *text = &report->text;
    if (!characters || style.chosen)
        draw_box(
            drawing, face, 7,
            (Paint){drawing->theme->ground, style.chosen ? drawing->theme->strong : 0, .line = 2});
    draw_hover(drawing, face, 7, HIT_BUTTON, style.action);
    cut_left(&room,
             draw_label(drawing, room, report->lead.text,
                        BOLD_TEXT(TEXT_SIZE, ink_colour(drawing->theme, style.ink), ALIGN_LEFT)),
             characters ? 1 : GAP);
    while (text->length > 0 && (text_width(drawing, text->text, lettering) > room.width ||
                                ascii_is_among(text->text[text->length - 1], ".;")))
        drop_last_word(text);
    draw_label(drawing, room, text->text, lettering);
    drawing_add_area(drawing, (HitArea){HIT_BUTTON, style.action, bounds, .name = name});
}

static void place_row(ReportRows *report, RowStyle style)
{
    Sheet *sheet = report->context;
    Drawing *drawing = sheet->drawing;
    const bool characters = drawing->surface.characters;
    const Lettering lead = BOLD_TEXT(TEXT_SIZE, ink_colour(drawing->theme, style.ink), ALIGN_LEFT),
                    text = PLAIN_TEXT(TEXT_SIZE,
                                      style.ink == INK_FAINT ? drawing->theme->faint
                                                             : drawing->theme->text,
                                      ALIGN_LEFT);
    const double gap = characters || style.action ? 0 : ROW_GAP, width = sheet->room.width;
    const double lead_height =
        style.action ? 0 : prose_height(drawing, width, report->lead.text, lead);
    const double height = !style.action
                              ? lead_height + prose_height(drawing, width, report->text.text, text)
                          : characters ? 1
                                       : TARGET;
    cut_top(&sheet->room, gap / 2, 0);
    Bounds bounds = cut_top(&sheet->room, height, gap / 2);
    if (!sheet->draws || bounds_shared(bounds, drawing->clip).height <= 0)
        return;
    char words[2 * ROW_TEXT_SIZE];
    Buffer name = buffer_over(words, sizeof words);
    report_say_row(report, &name);
    if (style.action) {
        draw_choice(drawing, bounds, report, style, words);
        return;
    }
    add_words(drawing, bounds, words);
    draw_prose(drawing, cut_top(&bounds, lead_height, 0), report->lead.text, lead);
    draw_prose(drawing, bounds, report->text.text, text);
}

void report_draw(Drawing *drawing, Bounds view, ReportWriter *write, const void *source)
{
    const double margin = drawing->surface.characters ? 0 : MARGIN;
    const Bounds sheet_of_paper = {margin, margin / 4, view.width - 2 * margin, 1e6};
    Sheet sheet = {drawing, sheet_of_paper, false};
    ReportRows report;
    report_open(&report, place_row, &sheet);
    write(source, &report);
    const Bounds content =
        scroll_begin(drawing, SCROLL_REPORT, view,
                     (Bounds){0, 0, view.width, sheet.room.y + margin / 4}, (Bounds){0});
    sheet = (Sheet){drawing, sheet_of_paper, true};
    sheet.room.x += content.x;
    sheet.room.y += content.y;
    write(source, &report);
    scroll_end(drawing, view, content);
    if (drawing->surface.characters && content.y + content.height > view.y + view.height)
        draw_label(drawing, (Bounds){view.x, view.y + view.height, view.width, 1}, "↓ more",
                   PLAIN_TEXT(1, drawing->theme->faint, ALIGN_RIGHT));
}
