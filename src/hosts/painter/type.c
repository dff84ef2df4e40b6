#include "hosts/painter/type.h"

#include <pango/pangocairo.h>

#define SHAPED_SIZE  64.0
#define HALF_CAPITAL 0.36 // of the size

enum { MOST_KEPT = 2048 };

static PangoContext *context;
static GHashTable *kept[2]; // layouts by their text, plain and bold

static void begin(void)
{
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    pango_cairo_context_set_font_options(context, options);
    pango_context_set_round_glyph_positions(context, false);
    cairo_font_options_destroy(options);
    for (int bold = 0; bold < 2; bold++)
        kept[bold] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
}

static PangoLayout *layout_of(const char *text, bool bold)
{
    if (!context)
        begin();
    PangoLayout *layout = g_hash_table_lookup(kept[bold], text);
    if (layout)
        return layout;
    if (g_hash_table_size(kept[bold]) == MOST_KEPT)
        g_hash_table_remove_all(kept[bold]);
    PangoFontDescription *font = pango_font_description_from_string(bold ? "Sans Bold" : "Sans");
    pango_font_description_set_absolute_size(font, SHAPED_SIZE * PANGO_SCALE);
    layout = pango_layout_new(context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    pango_font_description_free(font);
    g_hash_table_insert(kept[bold], g_strdup(text), layout);
    return layout;
}

double type_measure(const char *text, bool bold)
{
    int width;
    pango_layout_get_size(layout_of(text, bold), &width, NULL);
    return width / (SHAPED_SIZE * PANGO_SCALE);
}

void type_show(cairo_t *cairo, const char *text, bool bold, double size, double x, double y)
{
    cairo_save(cairo);
    cairo_translate(cairo, x, y + HALF_CAPITAL * size);
    cairo_scale(cairo, size / SHAPED_SIZE, size / SHAPED_SIZE);
    cairo_move_to(cairo, 0, 0);
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout_of(text, bold), 0));
    cairo_restore(cairo);
    cairo_new_path(cairo);
}
