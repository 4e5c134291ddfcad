package snake.core.picture.gif;

import java.io.IOException;
import java.io.OutputStream;

/**
 * Packs codes as a GIF holds them: lowest bit first, in blocks of up to 255 bytes that each start with their length.
 */
final class CodeBlocks {
    private final OutputStream out;
    private final byte[] block = new byte[255];
    private int blockLength;
    private int bits;
    private int bitCount;

    CodeBlocks(OutputStream out) {
        this.out = out;
    }

    void write(int code, int width) throws IOException {
        bits |= code << bitCount;
        bitCount += width;
        while (bitCount >= Byte.SIZE) {
            block[blockLength++] = (byte) bits;
            bits >>= Byte.SIZE;
            bitCount -= Byte.SIZE;
            if (blockLength == block.length) {
                writeBlock();
            }
        }
    }

    /** Fills the last byte, and ends the image with an empty block. */
    void finish() throws IOException {
        write(0, (Byte.SIZE - bitCount) % Byte.SIZE);
        if (blockLength > 0) {
            writeBlock();
        }
        writeBlock();
    }

    private void writeBlock() throws IOException {
        out.write(blockLength);
        out.write(block, 0, blockLength);
        blockLength = 0;
    }
}
