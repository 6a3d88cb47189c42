#include "player/words/language_files.hpp"

#include <string_view>

#include "argand/asset_files/disk.hpp"
#include "argand/asset_files/file_cache.hpp"
#include "argand/asset_files/font_file.hpp"
#include "argand/asset_files/text_file.hpp"

namespace argand::app {
namespace {

template <class Value>
std::shared_ptr<const Value> read_named(const detail::FileName& file, std::size_t limit,
                                        Value (*parse)(std::string_view)) {
    static FileCache<Value> cache;
    if (file.value.empty()) return nullptr;
    try {
        return cache.get(asset_path(file.value, file.site), limit, [&](std::string_view bytes) {
            try {
                return parse(bytes);
            } catch (const Error& cause) {
                throw file_fault(file, cause);
            }
        });
    } catch (const Fault&) {
        throw;
    } catch (const Error& unread) {
        throw Fault(file.site, unread.what());
    }
}

std::string checked_font(std::string_view bytes) {
    check_font_file(bytes);
    return std::string(bytes);
}

Translation decoded_translation(std::string_view bytes) { return parse_translation(decode_text(bytes)); }

}  // namespace

Fault file_fault(const detail::FileName& file, const Error& cause) {
    const std::string path = asset_path(file.value, file.site);
    const auto* on_a_line = dynamic_cast<const TextError*>(&cause);
    return {file.site, on_a_line ? on_a_line->in_file(path) : path + ": " + cause.what()};
}

LanguageFiles read_font_and_translation(const game::Campaign& campaign) {
    return {read_named(campaign.font, max_font_bytes, checked_font),
            read_named(campaign.translation, max_translation_bytes, decoded_translation)};
}

}  // namespace argand::app
