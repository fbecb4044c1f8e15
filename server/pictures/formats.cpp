#include "server/pictures/formats.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <unordered_map>

#include <gif_lib.h>
#include <png.h>

namespace noughts::pictures {

namespace {

/// Turns colours into places in the palette.
class Indexer {
public:
    explicit Indexer(Palette colours) : colours_(std::move(colours)) {}

    [[nodiscard]] const std::vector<Rgb>& colours() const { return colours_; }

    /// The area's pixels, row by row.
    std::vector<std::uint8_t> read(const Canvas& canvas, Area area) {
        std::vector<std::uint8_t> indices;
        for (int y = area.top; y < area.bottom; ++y) {
            for (const Rgb pixel : canvas.row(y).subspan(area.left, area.right - area.left))
                indices.push_back(nearest(pixel));
        }
        return indices;
    }

private:
    std::uint8_t nearest(Rgb wanted) {
        const auto [entry, isNew] = known_.try_emplace((wanted.red << 16) | (wanted.green << 8) | wanted.blue);
        if (isNew) {
            const auto squared = [](int difference) { return difference * difference; };
            const auto found = std::ranges::min_element(colours_, {}, [&](Rgb each) {
                return squared(each.red - wanted.red) + squared(each.green - wanted.green) +
                       squared(each.blue - wanted.blue);
            });
            entry->second = static_cast<std::uint8_t>(found - colours_.begin());
        }
        return entry->second;
    }

    Palette colours_;
    std::unordered_map<int, std::uint8_t> known_;
};

/// The libraries write to memory here, so they fail only for want of it.
void check(bool succeeded) {
    if (!succeeded) throw std::runtime_error("cannot encode a picture");
}

}  // namespace

class Gif::Encoder {
public:
    Encoder(Canvas& canvas, Palette palette)
        : canvas_(&canvas), indexer_(std::move(palette)), file_(EGifOpen(&bytes_, append, nullptr)) {
        check(file_ != nullptr);
        std::array<GifColorType, 256> colours{};
        std::ranges::transform(indexer_.colours(), colours.begin(),
                               [](Rgb each) { return GifColorType{each.red, each.green, each.blue}; });
        const ColorMapObject map{colours.size(), 8, false, colours.data()};
        EGifSetGifVersion(file_.get(), true);
        check(EGifPutScreenDesc(file_.get(), canvas.width(), canvas.height(), 8, 0, &map) == GIF_OK);

        constexpr std::string_view kLoop = "NETSCAPE2.0";
        constexpr std::array<std::uint8_t, 3> kForEver{1, 0, 0};
        check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
              EGifPutExtensionBlock(file_.get(), kLoop.size(), kLoop.data()) == GIF_OK &&
              EGifPutExtensionBlock(file_.get(), kForEver.size(), kForEver.data()) == GIF_OK &&
              EGifPutExtensionTrailer(file_.get()) == GIF_OK);
    }

    void addFrame(int hundredths) {
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, NO_TRANSPARENT_COLOR};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        const Area area = canvas_->takeChanged();
        auto pixels = indexer_.read(*canvas_, area);
        check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()) == GIF_OK &&
              EGifPutImageDesc(file_.get(), area.left, area.top, area.right - area.left, area.bottom - area.top, false,
                               nullptr) == GIF_OK &&
              EGifPutLine(file_.get(), pixels.data(), static_cast<int>(pixels.size())) == GIF_OK);
    }

    std::string finish() {
        file_.reset();
        return std::move(bytes_);
    }

private:
    struct Close {
        void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
    };

    static int append(GifFileType* file, const GifByteType* data, int size) {
        static_cast<std::string*>(file->UserData)->append(data, data + size);
        return size;
    }

    Canvas* canvas_;
    Indexer indexer_;
    std::string bytes_;
    std::unique_ptr<GifFileType, Close> file_;
};

Gif::Gif(Canvas& canvas, Palette palette) : encoder_(std::make_unique<Encoder>(canvas, std::move(palette))) {}

Gif::~Gif() = default;

void Gif::addFrame(int hundredths) {
    encoder_->addFrame(hundredths);
}

std::string Gif::finish() {
    return encoder_->finish();
}

std::string png(Canvas& canvas, Palette palette) {
    Indexer indexer(std::move(palette));
    const auto pixels = indexer.read(canvas, canvas.takeChanged());

    static_assert(sizeof(Rgb) == 3, "libpng reads the palette as bytes");
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(canvas.width()),
                    .height = static_cast<png_uint_32>(canvas.height()),
                    .format = PNG_FORMAT_RGB_COLORMAP,
                    .colormap_entries = static_cast<png_uint_32>(indexer.colours().size())};
    png_alloc_size_t size = 2 * pixels.size();
    std::string bytes(size, '\0');
    check(png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, indexer.colours().data()) != 0);
    return bytes.substr(0, size);
}

}  // namespace noughts::pictures
