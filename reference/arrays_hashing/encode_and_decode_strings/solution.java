class Codec {
    public String encode(List<String> strs) {
        StringBuilder text = new StringBuilder();
        for (String word : strs) text.append(word.length()).append('#').append(word);
        return text.toString();
    }

    public List<String> decode(String s) {
        List<String> strs = new ArrayList<>();
        int i = 0;
        while (i < s.length()) {
            int mark = s.indexOf('#', i); // only digits lie between i and this mark
            int length = Integer.parseInt(s.substring(i, mark));
            int start = mark + 1;
            strs.add(s.substring(start, start + length));
            i = start + length;
        }
        return strs;
    }
}
