#include "app/workbench/protocol.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/common.hpp>
#include <cereal/types/complex.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

#include "app/workbench/sound_archive.hpp"
#include "argand/render/scene.hpp"

// Where a struct is another module's, a structured binding makes a new field a compile error here.
namespace argand {

void serialize(auto& archive, PlayerSpec& spec) {
    auto& [speed, focused_speed, margin, hit_radius, graze_radius] = spec;
    archive(speed, focused_speed, margin, hit_radius, graze_radius);
}

void serialize(auto& archive, Setup& setup) {
    auto& [seed, difficulty, params, field, origin, player, cull, threads, bullet_limit, player_spec, fixed] = setup;
    archive(seed, difficulty, params, field, origin, player, cull, threads, bullet_limit, player_spec);
    archive(fixed.speed, fixed.focused_speed, fixed.margin, fixed.hit_radius, fixed.graze_radius);
}
void serialize(auto& archive, Param& param) {
    auto& [name, kind, default_value, min, max, value] = param;
    archive(name, kind, default_value, min, max, value);
}
// A Param has no default value for cereal to start from.
void load(cereal::BinaryInputArchive& archive, std::vector<Param>& params) {
    cereal::size_type count = 0;
    archive(cereal::make_size_tag(count));
    params.assign(count, {"", Param::Kind::real, 0, 0, 0});
    for (Param& param : params) archive(param);
}
void serialize(auto& archive, Input& input) { archive(cereal::binary_data(&input, sizeof input)); }

void save(cereal::BinaryOutputArchive& archive, const Sprite& sprite) { archive(render::to_bytes(sprite)); }
void load(cereal::BinaryInputArchive& archive, Sprite& sprite) {
    std::string bytes;
    archive(bytes);
    sprite = render::sprite_from_bytes(bytes);
}
void serialize(auto& archive, Color& it) { archive(it.r, it.g, it.b); }
void serialize(auto& archive, DialogueState::Speaker& speaker) {
    auto& [name, portrait, color, age] = speaker;
    archive(name, portrait, color, age);
}
// Clang takes a nested struct with defaults for one that cereal's optional cannot construct.
void transfer(auto& archive, std::optional<DialogueState::Speaker>& speaker) {
    bool is_there = speaker.has_value();
    archive(is_there);
    if (is_there && !speaker) speaker = DialogueState::Speaker{};
    if (is_there) archive(*speaker);
}
void serialize(auto& archive, DialogueState& dialogue) {
    auto& [left, right, left_speaks, text, line_age, age] = dialogue;
    transfer(archive, left);
    transfer(archive, right);
    archive(left_speaks, text, line_age, age);
}
void serialize(auto& archive, Caption& caption) {
    auto& [kind, heading, text, duration, age] = caption;
    archive(kind, heading, text, duration, age);
}
void serialize(auto& archive, SpellState& it) { archive(it.name, it.age, it.bonus, it.portrait, it.color); }
void serialize(auto& archive, Part& it) { archive(it.kind, it.name); }
// No ship flies in the workbench, so there is never a bomb's cut-in.
void serialize(auto& archive, GameState& it) { archive(it.parts, it.spell, it.captions, it.dialogue); }

}  // namespace argand

namespace argand::app {

void serialize(auto& archive, PatternImage& image) {
    auto& [name, bytes, game_file] = image;
    archive(name, bytes, game_file);
}

}  // namespace argand::app

namespace argand::app::workbench {

void serialize(auto& archive, RunSpec& it) { archive(it.setup, it.inputs, it.stage, it.ship); }
void serialize(auto& archive, Overlays& it) { archive(it.hitboxes, it.velocities, it.trails); }
void serialize(auto& archive, ObjectId& it) { archive(it.id, it.is_laser); }
void serialize(auto& archive, Circle& it) { archive(cereal::binary_data(&it, sizeof it)); }
void serialize(auto& archive, Segment& it) { archive(cereal::binary_data(&it, sizeof it)); }
void serialize(auto& archive, PictureRequest& it) { archive(it.run, it.frame, it.overlays, it.selected, it.pick); }
void serialize(auto& archive, SummaryRequest& it) { archive(it.run, it.last_frame, it.selected, it.measures_stage); }
void serialize(auto& archive, Inspection& it) {
    archive(it.object, it.type, it.born, it.pos, it.vel, it.file, it.line, it.code);
}
void serialize(auto& archive, Picture& it) {
    archive(it.frame, it.scene, it.checksum, it.fired, it.live, it.hits, it.grazes, it.params, it.selected);
    archive(it.player_spec, it.soundtrack, it.stage, it.ship, it.game);
    archive(it.backdrop, it.round_hitboxes, it.hitbox_edges, it.velocities, it.trails);
}
void serialize(auto& archive, Summary& it) {
    archive(it.counts, it.hit_frames, it.path, it.params, it.fault, it.unknown_params, it.sheets, it.warnings);
    archive(it.assets, it.stage_frames);
}
void serialize(auto& archive, NamedFile& it) { archive(it.name, it.source, it.line); }
void serialize(auto& archive, GameOutline& it) {
    archive(it.title, it.field, it.stages, it.ships, it.font, it.translation);
}
void serialize(auto& archive, Loaded& it) {
    archive(it.sources, it.warnings, it.image, it.game, it.assets, it.is_draft);
}
void serialize(auto& archive, WorkerSettings& it) { archive(it.patience, it.patience_name, it.sheets); }
void serialize(auto& archive, CompileRequest& it) { archive(it.pattern, it.takes_draft); }
void serialize(auto& archive, Failure& it) { archive(it.message, it.is_bad_setup, it.assets); }

namespace {

std::string to_bytes(const auto& value) {
    std::ostringstream bytes;
    cereal::BinaryOutputArchive{bytes}(value);
    return std::move(bytes).str();
}

template <class Value>
Value from_bytes(const std::string& text) {
    std::istringstream bytes(text);
    Value value;
    cereal::BinaryInputArchive{bytes}(value);
    return value;
}

}  // namespace

std::string encode(const Setup& setup) { return to_bytes(setup); }
std::string encode(const WorkerSettings& settings) { return to_bytes(settings); }
std::string encode(const Job& job) { return to_bytes(job); }
std::string encode(const Request& request) { return to_bytes(request); }
std::string encode(const Reply& reply) { return to_bytes(reply); }
WorkerSettings decode_settings(const std::string& bytes) { return from_bytes<WorkerSettings>(bytes); }
Job decode_job(const std::string& bytes) { return from_bytes<Job>(bytes); }
Request decode_request(const std::string& bytes) { return from_bytes<Request>(bytes); }
Reply decode_reply(const std::string& bytes) { return from_bytes<Reply>(bytes); }

}  // namespace argand::app::workbench
