#!/bin/sh
# Makes the test sounds: 0.1 s at half of full scale, 440 Hz left and 660 Hz right.
tone() {
	out=$1
	shift
	ffmpeg -v error -y -f lavfi -i 'aevalsrc=sin(2*PI*440*t)/2|sin(2*PI*660*t)/2:s=8000:d=0.1' -bitexact "$@" "$out"
}
for codec in pcm_u8 pcm_s16le pcm_s24le pcm_s32le pcm_f32le pcm_f64le adpcm_ms adpcm_ima_wav; do
	tone $codec.wav -c:a $codec
done
tone vorbis.ogg -c:a libvorbis -q:a 8
tone mono_ms.wav -af 'pan=mono|c0=c0' -c:a adpcm_ms -block_size 128
tone mono_ima.wav -af 'pan=mono|c0=c0' -c:a adpcm_ima_wav -block_size 128
tone mono.ogg -af 'pan=mono|c0=c0' -c:a libvorbis -q:a 8
tone surround.wav -af 'pan=5.1|FL=c0|FR=c1'
