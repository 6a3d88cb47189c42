#include "player/words/language.hpp"

#include <memory>

#include "argand/render/text/typeset.hpp"
#include "player/words/language_files.hpp"
#include "player/words/words.hpp"

namespace argand::app {
namespace {

std::shared_ptr<const render::Font> opened_font(const std::shared_ptr<const std::string>& bytes,
                                                const detail::FileName& file) {
    static std::shared_ptr<const render::Font> latest;
    if (!bytes) return nullptr;
    try {
        if (!latest || latest->bytes() != bytes) latest = std::make_shared<const render::Font>(bytes);
    } catch (const Error& cause) {
        throw file_fault(file, cause);
    }
    return latest;
}

}  // namespace

void use_font_and_translation(const game::Campaign& campaign) {
    const auto [font, translation] = read_font_and_translation(campaign);
    render::use_typeface({opened_font(font, campaign.font), translation ? translation->language : ""});
    use_translation(translation);
}

}  // namespace argand::app
