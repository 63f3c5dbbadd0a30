#include "piggyback/platform/typeface.hpp"

#include <SDL_ttf.h>
#include <utf8.h>

#include <algorithm>
#include <vector>

#include "sdl.hpp"

namespace piggyback::platform {
namespace {

using Font = std::unique_ptr<TTF_Font, void (*)(TTF_Font*)>;

/// The second font gains a pixel of weight for each this many pixels of size, to match the first, which is bold.
constexpr int kSizePerWeight = 25;

struct Library {
    Library() {
        if (TTF_Init() != 0) fail("start the font library");
    }
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library() { TTF_Quit(); }
};

Font open(const std::filesystem::path& path) {
    Font font(checked(TTF_OpenFont(path.string().c_str(), 16), "open the font " + path.string()), TTF_CloseFont);
    TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT);
    return font;
}

struct Run {
    TTF_Font* font = nullptr;
    std::string text;
    bool thin = false;
    int width = 0;
};

}  // namespace

class Typeface::Fonts {
public:
    Fonts(const std::filesystem::path& first, const std::filesystem::path& second)
        : first_(open(first)), second_(open(second)) {}

    /// Cuts the text wherever the font changes, and leaves the fonts at `size`.
    std::vector<Run> runs(std::string_view text, int size) {
        std::vector<Run> runs;
        for (char32_t letter : utf8::utf8to32(utf8::replace_invalid(std::string(text) + ' '))) {
            const bool in_first = TTF_GlyphIsProvided32(first_.get(), letter) != 0;
            const bool in_second = !in_first && TTF_GlyphIsProvided32(second_.get(), letter) != 0;
            if (!in_first && !in_second) letter = U'\u25a1';
            TTF_Font* font = in_first ? first_.get() : second_.get();
            if (runs.empty() || runs.back().font != font) runs.push_back({.font = font, .thin = !in_first});
            utf8::append(letter, runs.back().text);
        }
        runs.back().text.pop_back();  // the space, which kept a broken sequence from ending the input
        for (Run& run : runs) {
            TTF_SetFontOutline(run.font, 0);
            TTF_SetFontSize(run.font, std::max(size, 1));
            TTF_SizeUTF8(run.font, run.text.c_str(), &run.width, nullptr);
        }
        std::erase_if(runs, [](const Run& run) { return run.width <= 0; });
        return runs;
    }

private:
    Library library_;
    Font first_;
    Font second_;
};

Typeface::Typeface(const std::filesystem::path& first, const std::filesystem::path& second)
    : fonts_(std::make_unique<Fonts>(first, second)) {}

Typeface::~Typeface() = default;

int Typeface::width(std::string_view text, int size) {
    int width = 0;
    for (const Run& run : fonts_->runs(text, size)) width += run.width;
    return width;
}

Image Typeface::render(std::string_view text, int size, const Ink& ink) {
    const std::vector<Run> runs = fonts_->runs(text, size);
    int width = 0;
    for (const Run& run : runs) width += run.width;
    const int margin = ink.outline_width;
    Image line({width + 2 * margin + size / kSizePerWeight, size * 3 / 2 + 2 * margin});
    const int baseline = margin + size * 11 / 10;

    const auto paint = [&](Color color, int outline) {
        int x = margin;
        for (const Run& run : runs) {
            TTF_SetFontOutline(run.font, 0);
            const int top = baseline - TTF_FontAscent(run.font);
            TTF_SetFontOutline(run.font, outline);
            const Image letters(TTF_RenderUTF8_Blended(run.font, run.text.c_str(), {color.r, color.g, color.b, 255}));
            // At the least it is drawn twice in one place, which firms up small letters without clogging them.
            const int weight = run.thin ? size / kSizePerWeight : 0;
            for (int pass = 0; pass < (run.thin ? std::max(2, (weight + 1) * (weight + 1)) : 1); ++pass) {
                line.draw(letters, x - outline + pass % (weight + 1),
                          top - outline - pass / (weight + 1) % (weight + 1));
            }
            x += run.width;
        }
    };
    if (ink.outline_width > 0) paint(ink.outline, ink.outline_width);
    paint(ink.fill, 0);
    return line;
}

}  // namespace piggyback::platform
