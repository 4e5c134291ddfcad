package snake.core.picture;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import snake.core.engine.PlayedGame;
import snake.core.picture.gif.GifAnimation;

/** Plays a GIF as a viewer does, with the JDK's decoder: each frame is laid over those before it. */
public final class DecodedGif {
    private final ImageReader reader =
            ImageIO.getImageReadersByFormatName("gif").next();
    private final int width;
    private final int[] screen;
    private int frame = -1;

    public DecodedGif(byte[] gif) throws IOException {
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
        width = reader.getWidth(0);
        screen = new int[width * reader.getHeight(0)];
    }

    static byte[] bytes(PlayedGame played, long from, long to, int fps) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        GifAnimation.write(played, from, to, fps, out);
        return out.toByteArray();
    }

    static DecodedGif of(PlayedGame played, long from, long to) throws IOException {
        return new DecodedGif(bytes(played, from, to, 5));
    }

    int frameCount() throws IOException {
        return reader.getNumImages(true);
    }

    /** Returns how many pixels the frame painted in the colour that they already had. */
    public int showNextFrame() throws IOException {
        BufferedImage image = reader.read(++frame);
        int left = Integer.parseInt(node(frame, "ImageDescriptor").getAttribute("imageLeftPosition"));
        int top = Integer.parseInt(node(frame, "ImageDescriptor").getAttribute("imageTopPosition"));
        int repainted = 0;
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                int argb = image.getRGB(x, y);
                int at = (top + y) * width + left + x;
                if (argb >>> 24 != 0) {
                    repainted += screen[at] == argb ? 1 : 0;
                    screen[at] = argb;
                }
            }
        }
        return repainted;
    }

    public int[] screen() {
        return screen;
    }

    int rgbAt(Point point) {
        return screen[((int) point.y()) * width + (int) point.x()] & 0xFFFFFF;
    }

    int delay(int index) throws IOException {
        return Integer.parseInt(node(index, "GraphicControlExtension").getAttribute("delayTime"));
    }

    IIOMetadataNode node(int index, String name) throws IOException {
        IIOMetadataNode root =
                (IIOMetadataNode) reader.getImageMetadata(index).getAsTree("javax_imageio_gif_image_1.0");
        return (IIOMetadataNode) root.getElementsByTagName(name).item(0);
    }
}
