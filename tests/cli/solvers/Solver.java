import java.nio.file.*;
import java.util.*;

/** A right solver for .pz pairs, which reports a word's last occurrence. */
public class Solver {
    public static void main(String[] names) throws Exception {
        List<String> rows = linesOf(names[0] + ".pz", 2), words = linesOf(names[0] + ".wl", 1);
        System.out.println(String.join("\n", rows) + "\n\n" + String.join("\n", words) + "\n");
        int height = rows.size(), width = rows.get(0).length();
        for (String word : words) {
            String letters = word.replace(" ", "").toUpperCase(Locale.ROOT), place = null;
            for (int n = 0; n < height * width * 9; n++) {
                int row = n / 9 / width, column = n / 9 % width, r = 0, c = 0, at = 0;
                for (Set<Integer> used = new HashSet<>(); at < letters.length(); at++) {
                    r = Math.floorMod(row + at * (n % 9 / 3 - 1), height);
                    c = Math.floorMod(column + at * (n % 3 - 1), width);
                    if (rows.get(r).charAt(c) != letters.charAt(at) || !used.add(r * width + c)) break;
                }
                if (at == letters.length()) place = " [(" + row + "," + column + ") (" + r + "," + c + ")]";
            }
            if (place != null) System.out.println(word + place);
        }
    }

    static List<String> linesOf(String path, int skipped) throws Exception {
        List<String> lines = Files.readAllLines(Path.of(path));
        return lines.subList(skipped, lines.size());
    }
}
