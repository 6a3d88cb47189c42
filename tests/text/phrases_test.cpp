// The list of phrases that a translation is checked against, and the one that an author starts from.

#include "player/words/phrases.hpp"

#include <algorithm>
#include <iterator>

#include "architecture/sources.hpp"
#include "argand/platform/file_reading.hpp"
#include "argand/render/text/layout.hpp"
#include "player/words/translation.hpp"

using namespace argand;
using namespace argand::test;

namespace {

Names listed_phrases() { return {app::english_phrases().begin(), app::english_phrases().end()}; }

Names phrases_in_sources() {
    const std::regex call(R"re(\b(tr|translatable)\("([^"]*)")re");
    Names phrases;
    for (const Source& source : sources_in({"src/player", "src/app"}, {".cpp"}))
        for (const std::string& line : source.lines)
            if (line.contains("tr(") || line.contains("translatable("))
                for (std::sregex_iterator found(line.begin(), line.end(), call), end; found != end; ++found)
                    phrases.insert((*found)[2]);
    return phrases;
}

Names in_only_one(const Names& some, const Names& others) {
    Names odd;
    std::ranges::set_symmetric_difference(some, others, std::inserter(odd, odd.end()));
    return odd;
}

}  // namespace

TEST_CASE("phrases.cpp lists exactly the phrases that the sources translate") {
    check_none(in_only_one(listed_phrases(), phrases_in_sources()));
}

TEST_CASE("the template's Japanese has every phrase, and the stock fonts have its glyphs") {
    const std::string file = read_file(source_root() / "patterns/template/words/ja.toml", app::max_translation_bytes);
    Names translated;
    for (const auto& [english, japanese] : app::parse_translation(file).words)
        if (render::lay_out(japanese, {}).missing.empty()) translated.insert(english);
    check_none(in_only_one(listed_phrases(), translated));
}
