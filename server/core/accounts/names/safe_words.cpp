#include "server/core/accounts/names/safe_words.hpp"

#include <algorithm>
#include <string>

#include "proto/shared/names.hpp"

namespace noughts::core {

namespace {

// No people, parts of the body, colours, verbs of harm, or things and animals that serve as insults or innuendo.
// A language model also read them as Spanish, French, German, pinyin and Arabic in Latin letters.
constexpr auto kSafeWords = proto::names(
    "acorn", "almond", "alpaca", "anchor", "antler", "apple", "apricot", "apron", "arch", "arrow", "atlas", "attic",
    "autumn", "avocado", "badge", "badger", "bagel", "bakery", "balcony", "ballet", "balloon", "bamboo", "banjo",
    "barley", "barn", "basil", "basket", "beach", "beacon", "bead", "beetle", "bell", "bench", "berry", "bicycle",
    "birch", "biscuit", "bison", "blanket", "blossom", "boat", "bonnet", "book", "boot", "bottle", "boulder", "bowl",
    "branch", "bread", "breeze", "brick", "bridge", "brook", "broom", "brush", "bubble", "bucket", "bugle", "cabin",
    "cable", "cactus", "cake", "camera", "candle", "canoe", "canvas", "canyon", "cape", "carpet", "carrot", "cart",
    "castle", "cave", "cedar", "celery", "cello", "cereal", "chair", "chalk", "cheese", "cheetah", "chess", "chimney",
    "circle", "city", "cliff", "clock", "cloud", "clover", "coast", "coat", "cobweb", "coin", "comet", "comic",
    "cookie", "copper", "coral", "cork", "corn", "cottage", "crane", "crater", "crayon", "creek", "cricket", "crown",
    "cube", "cup", "cupcake", "curtain", "cushion", "daisy", "dawn", "deer", "delta", "desert", "desk", "diamond",
    "diary", "dice", "dolphin", "dome", "domino", "door", "dove", "dragon", "drawer", "dream", "drum", "dune", "eagle",
    "earth", "easel", "echo", "elk", "elm", "ember", "emerald", "engine", "fable", "falcon", "farm", "feather", "fence",
    "fern", "ferry", "field", "finch", "flag", "flute", "foam", "folder", "forest", "fork", "fossil", "fox", "frost",
    "galaxy", "garden", "garlic", "gate", "gazelle", "gecko", "glacier", "glider", "globe", "glove", "goose", "granite",
    "gravel", "guitar", "gull", "hammock", "hamster", "harp", "harvest", "hat", "hawk", "hazel", "hedge", "heron",
    "hill", "hockey", "honey", "horizon", "hut", "iceberg", "igloo", "iguana", "ink", "iris", "island", "ivy", "jacket",
    "jade", "jaguar", "jam", "jar", "jasmine", "jelly", "jewel", "jigsaw", "journey", "jug", "kayak", "kettle", "key",
    "kitchen", "kite", "kitten", "koala", "ladder", "ladle", "lagoon", "lake", "lamp", "lantern", "lark", "lava",
    "lawn", "leaf", "lemon", "lentil", "leopard", "letter", "lettuce", "library", "lilac", "lily", "lime", "lion",
    "lizard", "llama", "lobster", "locket", "lotus", "lynx", "magnet", "magpie", "mango", "map", "maple", "marble",
    "market", "meadow", "medal", "melody", "meteor", "mill", "mint", "mirror", "mitten", "moon", "moose", "mosaic",
    "moss", "moth", "mouse", "museum", "music", "napkin", "nest", "net", "newt", "noodle", "north", "novel", "nutmeg",
    "oak", "oar", "oasis", "oat", "ocean", "octopus", "olive", "onion", "opal", "orbit", "orchard", "orchid", "ostrich",
    "otter", "owl", "paddle", "page", "paint", "palace", "palm", "pancake", "panda", "paper", "parade", "parcel",
    "park", "parrot", "pasta", "path", "pear", "pearl", "pebble", "pelican", "pencil", "penguin", "pepper", "piano",
    "picnic", "pigeon", "pillow", "pilot", "pinwheel", "pixel", "pizza", "planet", "plate", "plum", "pocket", "poem",
    "polka", "pond", "pony", "popcorn", "poppy", "porch", "poster", "pretzel", "prism", "puddle", "puffin", "pumpkin",
    "puppy", "puzzle", "pyramid", "quartz", "quilt", "rabbit", "radar", "radio", "radish", "raft", "rain", "raisin",
    "raven", "reed", "reef", "rhino", "ribbon", "rice", "riddle", "river", "road", "robin", "robot", "rock", "rocket",
    "roof", "rose", "ruby", "ruler", "saddle", "sail", "salmon", "sand", "sandal", "satchel", "saucer", "scarf",
    "scooter", "sea", "seal", "shadow", "shark", "shelf", "ship", "shore", "silk", "silver", "skate", "sketch", "sky",
    "sled", "slipper", "slope", "snail", "snow", "soap", "sock", "sofa", "song", "soup", "spark", "sparrow", "spinach",
    "spiral", "spring", "sprout", "spruce", "square", "squid", "stable", "stamp", "star", "station", "steam", "stone",
    "stork", "storm", "story", "stove", "straw", "stream", "street", "sugar", "summer", "sun", "sunset", "swan",
    "table", "teacup", "teapot", "tennis", "tent", "thimble", "thunder", "ticket", "tide", "tiger", "timber", "toast",
    "toffee", "tomato", "topaz", "torch", "toucan", "towel", "tower", "tractor", "trail", "train", "tram", "tree",
    "trophy", "truck", "trumpet", "tuba", "tulip", "tundra", "tunnel", "turnip", "turtle", "twig", "unicorn", "valley",
    "van", "vase", "velvet", "village", "violin", "volcano", "voyage", "waffle", "wagon", "walrus", "water", "wave",
    "wheat", "wheel", "whistle", "willow", "window", "wing", "winter", "wolf", "wombat", "wool", "wren", "yacht", "yak",
    "yard", "yarn", "zebra", "zigzag", "zoo");

/// In lower case, with the letters that digits stand for.
constexpr auto kRudeWithoutVowels =
    proto::names("ass", "bch", "btch", "bdsm", "cck", "cnt", "cvm", "cvnt", "dck", "dmn", "fck", "ffs", "fgt", "fkn",
                 "fvc", "fvk", "jzz", "kkk", "knt", "kys", "ngg", "ngr", "prn", "psy", "pss", "sht", "slt", "stf",
                 "sxy", "twt", "wnk", "wtf", "xxx", "fag", "sex", "gay", "naz",
                 // Spanish, French, German, Chinese and Arabic.
                 "ctm", "hdp", "ptm", "vrg", "fdp", "mrd", "ntm", "wxr", "cnm", "mlgb", "nmsl", "tmd", "ksm");
/// In Chinese, 250 is an idiot.
constexpr auto kRudeNumbers = proto::names("69", "88", "250", "420", "666", "1488", "8008", "80085");

}  // namespace

std::span<const std::string_view> safeWords() {
    return kSafeWords;
}

bool mayReadAsWord(std::string_view code) {
    constexpr std::string_view kLetterOfDigit = "oizeasgtbg";
    const auto isLetterAt = [&](std::size_t index) { return index < code.size() && code[index] >= 'A'; };
    std::string letters;
    for (std::size_t index = 0; index < code.size(); ++index) {
        const char each = code[index];
        const bool standsForVowel = std::string_view("0134Yy").find(each) != std::string_view::npos;
        if (standsForVowel && index > 0 && isLetterAt(index - 1) && isLetterAt(index + 1)) return true;
        letters += each >= '0' && each <= '9' ? kLetterOfDigit[each - '0'] : static_cast<char>(each | 0x20);
    }
    const auto isIn = [](std::string_view text) {
        return [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
    };
    return std::ranges::any_of(kRudeWithoutVowels, isIn(letters)) || std::ranges::any_of(kRudeNumbers, isIn(code));
}

bool endsInRudeNumber(std::string_view name) {
    return std::ranges::find(kRudeNumbers, name.substr(name.rfind(' ') + 1)) != kRudeNumbers.end();
}

}  // namespace noughts::core
