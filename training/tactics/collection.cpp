#include "training/tactics/collection.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

#include <nlohmann/json.hpp>

namespace noughts::tactics {

namespace {

Tactic tacticIn(const std::string& line) {
    Tactic tactic;
    std::string letters;
    std::istringstream words(line);
    if (!(words >> tactic.rating >> tactic.length >> tactic.seed >> letters) || letters.size() % 2 != 0) {
        throw std::runtime_error("This is no tactic: " + line);
    }
    for (std::size_t at = 0; at < letters.size(); at += 2) {
        tactic.moves.emplace_back(letters[at] - 'a', letters[at + 1] - 'A');
    }
    return tactic;
}

std::string lineOf(const Tactic& tactic) {
    std::ostringstream line;
    line << tactic.rating << ' ' << tactic.length << ' ' << tactic.seed << ' ';
    for (const Move& move : tactic.moves)
        line << static_cast<char>('a' + move.row) << static_cast<char>('A' + move.col);
    return line.str();
}

}  // namespace

Collection readCollection(const std::filesystem::path& file) {
    std::ifstream in(file);
    if (!in) throw std::runtime_error(file.string() + " cannot be read.");
    Collection collection;
    for (const auto& line : nlohmann::json::parse(in)) collection.push_back(tacticIn(line.get<std::string>()));
    return collection;
}

void writeCollection(const std::filesystem::path& file, const Collection& collection) {
    auto lines = nlohmann::json::array();
    for (const Tactic& tactic : collection) lines.push_back(lineOf(tactic));
    const std::filesystem::path unfinished = file.string() + ".new";
    std::ofstream out(unfinished);
    out << lines.dump(2) << '\n';
    out.close();
    if (!out) throw std::runtime_error(unfinished.string() + " cannot be written.");
    std::filesystem::rename(unfinished, file);
}

}  // namespace noughts::tactics
